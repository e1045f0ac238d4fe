#include "frontends/common/run/run_request.hpp"

#include "engine/base/calendar.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/common/run/option_values.hpp"
#include "frontends/common/run/printer_options.hpp"

#include <algorithm>
#include <set>

namespace fanfold {
namespace {

/// The options that change what a program shows or prints, and so belong in a recording.
std::vector<ProgramOption> recorded_options(const Program& program) {
    std::vector<ProgramOption> options = program.options;
    for (const ProgramOption& option : common_options()) {
        if (option.name == "strict" || option.name == "seed" || !option.choices.empty()) {
            options.push_back(option);
        }
    }
    return options;
}

/// A recording's value for `option`, as the command line would have given it.
std::string recorded_value(const ProgramOption& option, const std::string& value) {
    if (const std::optional<std::string> accepted = accepted_value(option, value)) {
        return *accepted;
    }
    throw Error("its {} is \"{}\", but can only be {}", option.name, value,
                accepted_values(option));
}

} // namespace

RunRequest::RunRequest(const Program& to_run, Arguments given, std::string disk_image)
    : program(&to_run), arguments(std::move(given)), settings{.strict = arguments.has("strict"),
                                                              .arguments = arguments.operands,
                                                              .disk_image = std::move(disk_image),
                                                              .foreign_paths = arguments.foreign} {
    for (const ProgramOption& option : program->options) {
        if (arguments.has(option.name)) {
            settings.options[option.name] = arguments.text(option.name);
        }
    }
    if (!settings.disk_image.empty() && program->machine.disk_image.empty()) {
        throw UsageError("--disk {}: {} takes a folder, not a file", settings.disk_image,
                         program->command);
    }
    if (arguments.has("screenshot") && extension_of(arguments.text("screenshot")) != ".png") {
        throw UsageError("{}: a screenshot's name must end in .png", arguments.text("screenshot"));
    }
    std::set<std::string> outputs;
    for (const char* option : {"printer", "record", "screenshot"}) {
        if (arguments.has(option) && !outputs.insert(arguments.text(option)).second) {
            throw UsageError("--{} {}: another option writes to that file", option,
                             arguments.text(option));
        }
    }
    printer_setup = printer_setup_of(arguments, program->paper_for(settings));
    if (printer_setup.stock == Stock::Silver && program->paper_for(settings) != Stock::Silver) {
        throw UsageError("--paper silver is the ZX Printer's, and {} prints on the 9-pin printer: "
                         "choose letter, a4 or roll",
                         program->command);
    }
}

RunRequest RunRequest::with(const RecordingHeader& header) const {
    if (!header.program.empty() && header.program != program->command) {
        throw Error("this is a recording of {}, not of {}", header.program, program->command);
    }
    Arguments merged = arguments;
    std::string recorded_date;
    const std::vector<ProgramOption> allowed = recorded_options(*program);
    for (const auto& [name, value] : header.settings) {
        const auto option = std::ranges::find(allowed, ascii_lower(name), &ProgramOption::name);
        if (equal_ignoring_case(name, "argument") && arguments.operands.empty()) {
            merged.operands.push_back(value);
            merged.foreign.insert(value);
        } else if (equal_ignoring_case(name, "date") && program->reads_clock) {
            if (!parse_day(value)) {
                throw Error("its date is \"{}\", but can only be a day such as 2026-12-25", value);
            }
            recorded_date = value;
        } else if (option != allowed.end()) {
            const auto [entry, is_new] =
                merged.options.emplace(option->name, recorded_value(*option, value));
            if (is_new) {
                merged.foreign.insert(entry->second);
            }
        }
    }
    try {
        RunRequest request(*program, merged, settings.disk_image);
        request.date = recorded_date;
        return request;
    } catch (const UsageError& error) {
        throw Error("in its opening comment: {}", error.what());
    }
}

RunRequest RunRequest::resuming(const Work& work) const {
    RunRequest request = with({work.program, {work.details.begin(), work.details.end()}});
    request.resumed = work;
    return request;
}

std::map<std::string, std::string> RunRequest::options_to_resume() const {
    std::map<std::string, std::string> options;
    for (const ProgramOption& option : recorded_options(*program)) {
        // A path may mean another file by then.
        if (arguments.has(option.name) && option.value_name != "FILE") {
            options[option.name] = arguments.text(option.name);
        }
    }
    return options;
}

Occasion RunRequest::occasion() const {
    if (arguments.has("replay") || arguments.has("compare")) {
        return Occasion::Replayed;
    }
    return arguments.has("record") ? Occasion::Recorded : Occasion::Live;
}

RecordingHeader RunRequest::header(std::optional<std::uint32_t> seed) const {
    RecordingHeader header{program->command};
    for (const std::string& operand : arguments.operands) {
        header.settings.emplace_back("argument", operand);
    }
    for (const ProgramOption& option : recorded_options(*program)) {
        if (option.name == "seed" && seed) {
            header.settings.emplace_back("seed", std::to_string(*seed));
        } else if (arguments.has(option.name)) {
            header.settings.emplace_back(option.name, arguments.text(option.name));
        }
    }
    if (!date.empty()) {
        header.settings.emplace_back("date", date);
    }
    return header;
}

} // namespace fanfold
