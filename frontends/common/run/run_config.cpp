#include "frontends/common/run/run_config.hpp"

#include "engine/base/text.hpp"

namespace fanfold {
namespace {

/// The options that change what a program shows or prints, and so belong in a recording.
Options recorded_options(const Program& program) {
    constexpr std::array others = {"strict", "seed", "code-page", "seven-bit"};
    Options common = RunOptions().described_options();
    std::erase_if(common, [&](const Option& option) {
        return std::ranges::count(others, option.name) == 0 && option.choices.empty();
    });
    return program.options() + common;
}

} // namespace

Options RunOptions::options() {
    return Options{
               flag_option("terminal",
                           "Run in this terminal, as Fanfold does anyway when there is no display",
                           terminal),
               flag_option("strict", "Keep the original's limits and crashes", strict)
                   .labelled("Strict"),
               seed_option("The same seed and keys give the same run", seed).labelled("Seed"),
               text_option("disk", "DIR",
                           "The folder that is the machine's disk, or for the Atari an .atr image; "
                           "by default ~/.local/share/fanfold, or Documents\\Fanfold on Windows",
                           disk),
               path_option("rom", "Take the screen's letters from your own ZX81 or Atari ROM dump",
                           rom),
               path_option("record", "Write a recording of this run's keys and screens", record)
                   .labelled("Recording"),
               path_option("replay",
                           "Press a recording's keys with no display, and print the screens",
                           replay),
               path_option("compare",
                           "Replay a recording, and stop at the first screen that differs from it",
                           compare)
                   .excluding({"replay"}),
               text_option("screenshot", "FILE.png",
                           "Save the last screen as a picture. This needs no display", screenshot),
               path_option("printer",
                           "Print to a .pdf, .png, .svg, .txt or .prn file; by default a new PDF "
                           "on the disk",
                           printout)
                   .labelled("Printout"),
           } +
           printer.switches() + Options{printer.stationery_option()};
}

RunConfig::RunConfig(const Program& to_run, Arguments arguments, std::string image)
    : program(&to_run), given(std::move(arguments)), disk_image(std::move(image)),
      launch(program->launch(given)) {
    take(given);
    if (!disk_image.empty() && !program->machine.has_floppy) {
        throw UsageError("--disk {}: {} takes a folder, not a file", disk_image, program->command);
    }
    if (screenshot && extension_of(*screenshot) != ".png") {
        throw UsageError("{}: a screenshot's name must end in .png", *screenshot);
    }
    if (record && (record == printout || record == screenshot)) {
        throw UsageError("--record {}: another option writes to that file", *record);
    }
    if (screenshot == printout) {
        throw UsageError("--screenshot {}: another option writes to that file", printout);
    }
    if (printer.stock == Stock::Silver && launch->paper() != Stock::Silver) {
        throw UsageError("--paper silver is the ZX Printer's, and {} prints on the 9-pin printer: "
                         "choose letter, a4 or roll",
                         program->command);
    }
}

RunConfig RunConfig::with(const RecordingHeader& header) const {
    if (!header.program.empty() && header.program != program->command) {
        throw Error("this is a recording of {}, not of {}", header.program, program->command);
    }
    Arguments merged = header.arguments_under(given);
    const auto day = merged.options.extract("date");
    std::erase_if(merged.options, [allowed = recorded_options(*program)](const auto& option) {
        return option.second.is_foreign && find_option(allowed, option.first) == nullptr;
    });
    try {
        RunConfig config(*program, merged, disk_image);
        config.date = day && program->reads_clock ? parse_day(day.mapped().text) : std::nullopt;
        if (day && program->reads_clock && !config.date) {
            throw Error("its date is \"{}\", but can only be a day such as 2026-12-25",
                        day.mapped().text);
        }
        return config;
    } catch (const UsageError& error) {
        throw Error("in its opening comment: {}", error.what());
    }
}

RecordingHeader RunConfig::header(std::optional<std::uint32_t> seed_used) const {
    RecordingHeader header{program->command};
    for (const Argument& each : given.operands) {
        header.settings.emplace_back("argument", each.text);
    }
    for (const Option& option : recorded_options(*program)) {
        if (option.name == "seed" && seed_used) {
            header.settings.emplace_back("seed", std::to_string(*seed_used));
        } else if (given.options.contains(option.name)) {
            header.settings.emplace_back(option.name, given.options.at(option.name).text);
        }
    }
    if (date) {
        header.settings.emplace_back("date", iso_text(*date));
    }
    return header;
}

RunConfig RunConfig::resuming(const Work& work) const {
    RunConfig config = with({work.program, {work.details.begin(), work.details.end()}});
    config.resumed = work;
    return config;
}

std::map<std::string, std::string> RunConfig::options_to_resume() const {
    std::map<std::string, std::string> kept;
    for (const Option& option : recorded_options(*program)) {
        // A path may mean another file by then.
        if (given.options.contains(option.name) && option.names_file == nullptr) {
            kept[option.name] = given.options.at(option.name).text;
        }
    }
    return kept;
}

RunMode RunConfig::mode() const {
    return replay || compare ? RunMode::Replayed : record ? RunMode::Recorded : RunMode::Live;
}

} // namespace fanfold
