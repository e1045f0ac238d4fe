#include "engine/base/error.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/desktop_environment.hpp"
#include "frontends/cli/surfaces.hpp"
#include "frontends/common/desk/program_switcher.hpp"
#include "frontends/common/desk/roms.hpp"
#include "frontends/common/display/monitor.hpp"
#include "frontends/common/recording/replay.hpp"
#include "frontends/print/printout.hpp"
#include "frontends/system/command/process.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/environment/host_environment.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/progress_line.hpp"
#include "frontends/system/files/read_file.hpp"

#include <map>

// Running the launcher or a program: in a window, in the terminal, or from a recording.
namespace fanfold::cli {
namespace {

int finish(const RunOptions& options, const Replayed& outcome, display::Fonts& fonts) {
    if (options.screenshot && outcome.last_screen) {
        write_file(*options.screenshot,
                   print::png_of(display::screenshot(*outcome.last_screen, fonts,
                                                     user_preferences(host_decoder()).look)));
    }
    return outcome.succeeded ? 0 : 1;
}

int replay_to_console(const RunConfig& config, const Recording& recording, display::Fonts& fonts) {
    const ProgressLine progress("Replaying");
    OutputFile out("-");
    const Replayed outcome =
        replay(config, recording, desktop_environment(config.disk, print::exporter_with(fonts)),
               {[&out](std::string_view text) { out.write(text); }, tell});
    out.commit();
    return finish(config, outcome, fonts);
}

int play_live(const RunConfig& config, display::Fonts& fonts, const StopSignals& signals) {
    const Environment desktop = desktop_environment(config.disk, print::exporter_with(fonts));
    auto surface = config.screenshot ? open_surface(config.terminal, fonts, signals) : nullptr;
    if (config.screenshot && !surface) {
        return replay_to_console(config, read_recording("keys:"), fonts);
    }
    // Whatever would stop the run is reported before a window opens.
    Run first(config, desktop);
    const desk::Preferences preferences = user_preferences(host_decoder());
    surface = surface ? std::move(surface) : open_surface(config.terminal, fonts, signals);
    if (!surface && !config.launch->needs_person()) {
        Unattended nobody(signals);
        first.play(nobody);
        return first.spooler().has_failed() ? 1 : 0;
    }
    if (!surface) {
        throw Error("{}. To run without one, use --replay or --screenshot",
                    lack_of_surface(config.terminal));
    }
    desk::Desk desk(*surface, fonts, desktop, preferences);
    desk::ProgramSwitcher switcher(desk, config.given);
    const bool is_launcher = config.program == &launcher::as_program();
    if (is_launcher && !config.operands.empty()) {
        switcher.open_first(desktop.path_from(desktop.working_folder, config.operand().text));
    }
    const bool succeeded = switcher.go(is_launcher ? nullptr : &first);
    return finish(config, {succeeded && !desk.was_lost, desk.screen}, fonts);
}

int play(const Program& program, const Arguments& arguments) {
    RunOptions options;
    options.take(arguments);
    const auto config_for = [&](const Program& to_run) {
        return RunConfig(to_run, arguments, disk_image_of(options.disk));
    };
    if (&program == &launcher::as_program() && !options.operands.empty() &&
        (options.replay || options.compare || options.screenshot)) {
        throw UsageError("name the program that is to open {}", options.operand().text);
    }
    display::Fonts fonts = user_fonts();
    if (const std::optional<std::string>& path = options.rom) {
        const desk::RomSocket& socket =
            desk::use_rom(*path, read_file(*path, rom_size_limit), fonts);
        tell(fmt::format("The {}'s glyphs are from {}", socket.short_name, *path));
    }
    if (const std::optional<std::string>& path =
            options.replay ? options.replay : options.compare) {
        const Bytes bytes = read_file(*path, recording_size_limit);
        const Recording recording =
            with_error_context(*path, [&] { return read_recording(bytes, host_decoder()); });
        const std::string& named = recording.header.program;
        const bool chooses =
            &program == &launcher::as_program() && !named.empty() && named != program.command;
        return replay_to_console(config_for(chooses ? program_named(named) : program), recording,
                                 fonts);
    }
    const StopSignals signals;
    try {
        return play_live(config_for(program), fonts, signals);
    } catch (const Error& error) {
        // The signal ends the process before this could be reported in the usual way.
        if (signals.came()) {
            tell(error.what());
        }
        show_unseen_error(error.what());
        throw;
    }
}

Options common_group() {
    return in_group("Options that every program takes", RunOptions().described_options());
}

} // namespace

Command launcher_command() {
    return {
        .name = "fanfold",
        .summary =
            "Five puzzle programs of 1982-1994, two BASICs, and a line printer.\nWith no command, "
            "Fanfold opens its launcher.",
        .examples = {"fanfold", "fanfold crypsrch --printer puzzle.pdf", "fanfold mazed --terminal",
                     "fanfold make wordsearch words.txt -o puzzle.pdf", "fanfold crossword --help"},
        .operands = {{"FILE", "In place of a command: any file that Fanfold knows, to open"}},
        .options = common_group(),
        .run = [](const Arguments& arguments) { return play(launcher::as_program(), arguments); }};
}

Command program_command(const Program& program) {
    Command command{
        .name = program.command,
        .summary = program.year == 0 ? program.summary
                                     : fmt::format("{} ({}, {})", program.title,
                                                   program.machine.name, program.year),
        .examples = {"fanfold " + program.command},
        .options = program.options() + common_group(),
        .run = [&program](const Arguments& arguments) { return play(program, arguments); }};
    for (const std::string& words : program.examples) {
        command.examples.push_back(fmt::format("fanfold {} {}", program.command, words));
    }
    if (program.make()->needs_person()) {
        command.examples.push_back("fanfold " + program.command + " --terminal --record run.rec");
    }
    if (program.operand) {
        command.operands = {*program.operand};
    }
    return command;
}

} // namespace fanfold::cli
