#include "engine/base/error.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/cli/host_equipment.hpp"
#include "frontends/common/desk/program_switcher.hpp"
#include "frontends/common/desk/roms.hpp"
#include "frontends/common/display/monitor.hpp"
#include "frontends/common/recording/replay.hpp"
#include "frontends/print/picture.hpp"
#include "frontends/system/output_file.hpp"
#include "frontends/system/read_file.hpp"
#include "frontends/system/text_decoder.hpp"
#include "frontends/terminal/terminal.hpp"
#include "frontends/window/window.hpp"

#include <map>

// Running the launcher or a program: in a window, in the terminal, or from a recording.
namespace fanfold::cli {
namespace {

/// Null if there is nowhere for a person to sit.
std::unique_ptr<desk::Surface> open_surface(bool in_terminal, display::Fonts& fonts,
                                            const StopSignals& signals) {
    std::unique_ptr<desk::Surface> surface = in_terminal ? nullptr : window::open(fonts, signals);
    if (!surface && terminal::is_present()) {
        if (!in_terminal) {
            tell("There is no display, so Fanfold runs in this terminal.");
        }
        surface = std::make_unique<terminal::Terminal>(signals);
    }
    return surface;
}

int finish(const Arguments& arguments, const Replayed& outcome, display::Fonts& fonts) {
    if (arguments.has("screenshot") && outcome.last_screen) {
        write_file(arguments.text("screenshot"),
                   print::png_of(display::screenshot(*outcome.last_screen, fonts,
                                                     user_preferences(host_decoder()).look)));
    }
    return outcome.succeeded ? 0 : 1;
}

Replayed replay_to_console(const RunRequest& request, const Recording& recording,
                           display::Fonts& fonts) {
    const HostEquipment equipment(request.arguments, print::exporter_with(fonts));
    OutputFile out("-");
    Replayed outcome = replay(request, recording, equipment.get(),
                              {[&out](std::string_view text) { out.write(text); }, tell});
    out.commit();
    return outcome;
}

/// `program` is null for the launcher.
int play_recording(const Program* program, const Arguments& arguments, display::Fonts& fonts) {
    const std::string path = arguments.text("replay", arguments.text("compare"));
    const Bytes bytes = read_file(path, recording_size_limit);
    const Recording recording =
        in_place(path, [&] { return read_recording(bytes, host_decoder()); });
    if (const std::string& named = recording.header.program; program == nullptr) {
        const bool is_launcher = named.empty() || named == launcher::as_program().command;
        program = is_launcher ? &launcher::as_program() : &program_named(named);
    }
    const RunRequest request(*program, arguments, disk_image_of(arguments));
    return finish(arguments, replay_to_console(request, recording, fonts), fonts);
}

int play_live(const Program* program, const Arguments& arguments, display::Fonts& fonts,
              const StopSignals& signals) {
    const RunRequest request(program != nullptr ? *program : launcher::as_program(), arguments,
                             disk_image_of(arguments));
    const HostEquipment equipment(arguments, print::exporter_with(fonts));
    // Whatever would stop the run is reported before a window opens.
    const Run trial(request, equipment.get(), tell);
    const desk::Preferences preferences = user_preferences(host_decoder());
    std::unique_ptr<desk::Surface> surface =
        open_surface(arguments.has("terminal"), fonts, signals);
    if (!surface && arguments.has("screenshot")) {
        return finish(arguments, replay_to_console(request, read_recording("keys:"), fonts), fonts);
    }
    if (!surface) {
        throw Error("{}. To run without one, use --replay or --screenshot",
                    arguments.has("terminal") ? "this is not a terminal"
                                              : "there is no display and no terminal");
    }
    desk::Desk desk(*surface, fonts, equipment.get().disk,
                    host_services(print::exporter_with(fonts)), preferences);
    const bool succeeded = desk::ProgramSwitcher(desk, equipment.get(), arguments)
                               .go(program != nullptr ? std::optional(request) : std::nullopt);
    return finish(arguments, {succeeded && !desk.was_lost(), desk.screen()}, fonts);
}

int play(const Program* program, const Arguments& arguments) {
    display::Fonts fonts = user_fonts();
    if (const std::string path = arguments.text("rom"); arguments.has("rom")) {
        const desk::RomSocket& socket = desk::use_rom(path, read_file(path, rom_size_limit), fonts);
        tell(fmt::format("The {}'s glyphs are from {}", socket.short_name, path));
    }
    if (arguments.has("replay") || arguments.has("compare")) {
        return play_recording(program, arguments, fonts);
    }
    const StopSignals signals;
    try {
        return play_live(program, arguments, fonts, signals);
    } catch (const Error& error) {
        // The signal ends the process before this could be reported in the usual way.
        if (signals.came()) {
            tell(error.what());
        }
        throw;
    }
}

/// Those that name files name samples, so that they work as they stand.
std::vector<std::string> examples_for(const Program& program) {
    const std::multimap<std::string, std::string> own = {{"crypsrch", "P --printer puzzle.pdf"},
                                                         {"wordfind", "--beside WORDFIND.BAS"},
                                                         {"wordsearch", "AMIGA.WS"},
                                                         {"crossword", "COFFEE.P"},
                                                         {"mazed", "--daily"},
                                                         {"mazed", "--edit"},
                                                         {"zx81", "BRICKS.B81"},
                                                         {"atari", "WORDFIND.BAS --no-run"}};
    const std::string start = "fanfold " + program.command;
    std::vector<std::string> examples = {start};
    for (const auto& [command, words] : own) {
        if (command == program.command) {
            examples.push_back(fmt::format("{} {}", start, words));
        }
    }
    examples.push_back(start + " --terminal --record run.rec");
    return examples;
}

OptionGroup common_group() {
    return {"Options that every program takes", common_options()};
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
        .groups = {common_group()},
        .run = [](const Arguments& arguments) { return play(nullptr, arguments); }};
}

Command program_command(const Program& program) {
    Command command{
        .name = program.command,
        .summary = fmt::format("{} ({}, {})", program.title, program.machine.name, program.year),
        .examples = examples_for(program),
        .options = program.options,
        .groups = {common_group()},
        .run = [&program](const Arguments& arguments) { return play(&program, arguments); }};
    if (program.argument) {
        command.operands = {*program.argument};
    }
    return command;
}

} // namespace fanfold::cli
