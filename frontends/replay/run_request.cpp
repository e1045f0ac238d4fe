#include "frontends/replay/run_request.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <filesystem>

namespace fanfold {
namespace {

/// The options that change what a program shows or prints, and so belong in a recording.
std::vector<ProgramOption> recorded_options(const Program& program) {
    std::vector<ProgramOption> options = program.options;
    for (const ProgramOption& option : RunRequest::common_options()) {
        if (option.name == "strict" || option.name == "seed" || !option.choices.empty()) {
            options.push_back(option);
        }
    }
    return options;
}

/// The enumerations are in the order of the option's choices.
template <typename Enum>
Enum chosen(const Arguments& arguments, const std::string& name, Enum fallback) {
    const auto& choices = std::ranges::find(printer_options(), name, &ProgramOption::name)->choices;
    const auto found = std::ranges::find(choices, arguments.text(name));
    return found == choices.end() ? fallback : static_cast<Enum>(found - choices.begin());
}

} // namespace

const std::vector<ProgramOption>& printer_options() {
    static const std::vector<ProgramOption> options = {
        {"paper", "STOCK", "80-column fanfold, or the 40-column roll", {"letter", "a4", "roll"}},
        {"pitch", "PITCH", "10, 12 or 17 characters an inch", {"pica", "elite", "condensed"}},
        {"lpi", "N", "Lines an inch", {"6", "8"}},
    };
    return options;
}

PrinterSetup printer_setup_of(const Arguments& arguments, Stock usual_stock) {
    return {chosen(arguments, "paper", usual_stock), chosen(arguments, "pitch", Pitch::Pica),
            arguments.text("lpi") == "8" ? 8 : 6};
}

const std::vector<ProgramOption>& RunRequest::common_options() {
    static const std::vector<ProgramOption> options = {
        {"terminal", "", "Run in this terminal; chosen by itself when there is no display"},
        {"strict", "", "Keep the original's limits and crashes"},
        {"seed", "N", "Seed the random generator"},
        {"disk", "DIR",
         "The machine's disk; by default ~/.local/share/fanfold. WORD FIND also takes an .atr "
         "image"},
        {"printer", "FILE",
         "Print to a .pdf, .png, .svg, .txt or .prn file; by default a new PDF on the disk"},
        printer_options()[0],
        printer_options()[1],
        printer_options()[2],
        {"rom", "FILE", "Take the glyphs from your own ZX81 or Atari ROM dump"},
        {"record", "FILE", "Write a recording of this run"},
        {"replay", "FILE", "Press a recording's keys with no display, and print the screens"},
        {"compare", "FILE", "Replay, and stop at the first screen that differs"},
        {"screenshot", "FILE.png", "Save the last screen; needs no display"},
    };
    return options;
}

RunRequest::RunRequest(const Program& to_run, Arguments given)
    : program(&to_run), arguments(std::move(given)),
      settings{.strict = arguments.has("strict"), .arguments = arguments.operands},
      disk_folder(arguments.text("disk")) {
    arguments.seed();
    for (const ProgramOption& option : program->options) {
        if (arguments.has(option.name)) {
            settings.options[option.name] = arguments.text(option.name);
        }
    }
    std::error_code error;
    const std::string extension = extension_of(disk_folder);
    if (std::filesystem::is_regular_file(disk_folder, error) ||
        (extension == ".atr" && !std::filesystem::is_directory(disk_folder, error))) {
        if (!program->takes_disk_image) {
            throw UsageError("--disk {}: {} takes a folder, not a file", disk_folder,
                             program->command);
        }
        settings.disk_image = disk_folder;
        disk_folder = std::filesystem::absolute(disk_folder).parent_path();
    }
    if (program->check != nullptr) {
        program->check(settings);
    }
    const std::optional<Stock> wanted =
        program->stock != nullptr ? program->stock(settings) : std::nullopt;
    printer_setup = printer_setup_of(arguments, wanted.value_or(Stock::Letter));
}

RunRequest RunRequest::with(const RecordingHeader& header) const {
    if (!header.program.empty() && header.program != program->command) {
        throw Error("this is a recording of {}, not of {}", header.program, program->command);
    }
    Arguments merged = arguments;
    const std::vector<ProgramOption> allowed = recorded_options(*program);
    for (const auto& [name, value] : header.settings) {
        const auto option = std::ranges::find(allowed, ascii_lower(name), &ProgramOption::name);
        if (equal_ignoring_case(name, "argument") && arguments.operands.empty()) {
            merged.operands.push_back(value);
        } else if (option != allowed.end()) {
            const std::vector<std::string> choices =
                option->value_name.empty() ? std::vector<std::string>{"yes"} : option->choices;
            const std::string choice = choices.empty() ? value : ascii_lower(value);
            if (!choices.empty() && std::ranges::find(choices, choice) == choices.end()) {
                throw Error("its {} is \"{}\", but can only be {}", name, value,
                            join(choices, ", "));
            }
            merged.options.emplace(option->name, choice);
        }
    }
    try {
        return {*program, merged};
    } catch (const UsageError& error) {
        throw Error("in its opening comment: {}", error.what());
    }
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
    return header;
}

} // namespace fanfold
