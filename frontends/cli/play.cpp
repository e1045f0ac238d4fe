#include "engine/base/error.hpp"
#include "engine/formats/glyphs/rom_font.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/zx81/charset.hpp"
#include "frontends/cli/commands.hpp"
#include "frontends/desk/sitting.hpp"
#include "frontends/display/monitor.hpp"
#include "frontends/files/read_file.hpp"
#include "frontends/files/user_folders.hpp"
#include "frontends/replay/replay.hpp"
#include "frontends/terminal/terminal.hpp"
#include "frontends/window/window.hpp"

// Running the launcher or a program: in a window, in the terminal, or from a recording.
namespace fanfold::cli {
namespace {

/// Null if there is nowhere for a person to sit.
std::unique_ptr<desk::Surface> open_surface(bool in_terminal, display::Fonts& fonts,
                                            const desk::StopSignals& signals) {
    std::unique_ptr<desk::Surface> surface = in_terminal ? nullptr : window::open(fonts, signals);
    if (!surface && terminal::is_present()) {
        if (!in_terminal) {
            tell("There is no display, so Fanfold runs in this terminal.");
        }
        surface = std::make_unique<terminal::Terminal>(signals);
    }
    return surface;
}

void use_rom(const std::string& path, display::Fonts& fonts) {
    const Bytes dump = read_file(path, rom_size_limit);
    const RomFont rom = in_place(path, [&] { return read_rom_font(dump); });
    const bool is_zx81 = rom.font == Font::Zx81;
    const auto characters = is_zx81 ? zx81::glyphs_in_rom_order() : atari::glyphs_in_rom_order();
    Glyphs glyphs;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        glyphs[characters[index]] = rom.glyphs[index];
    }
    fonts.replace(rom.font, glyphs);
    tell(fmt::format("The {}'s glyphs are from {}", is_zx81 ? "ZX81" : "Atari", path));
}

int finish(const Arguments& arguments, const Replayed& outcome, display::Fonts& fonts) {
    if (arguments.has("screenshot") && outcome.last_screen) {
        display::save_png(
            arguments.text("screenshot"),
            display::screenshot(*outcome.last_screen, fonts, desk::load_preferences().look));
    }
    return outcome.succeeded ? 0 : 1;
}

/// `program` is null for the launcher.
int play_recording(const Program* program, const Arguments& arguments, display::Fonts& fonts) {
    if (arguments.has("replay") && arguments.has("compare")) {
        throw UsageError("give --replay or --compare, not both");
    }
    const std::string path = arguments.text("replay", arguments.text("compare"));
    const Recording recording = load_recording(path);
    if (const std::string& named = recording.header.program; program == nullptr) {
        const bool is_launcher = named.empty() || named == launcher::as_program().command;
        program = is_launcher ? &launcher::as_program() : &program_named(named);
    }
    return finish(arguments, replay({*program, arguments}, recording), fonts);
}

int play_live(const Program* program, const Arguments& arguments, display::Fonts& fonts,
              const desk::StopSignals& signals) {
    const RunRequest request(program != nullptr ? *program : launcher::as_program(), arguments);
    // Whatever would stop the run is reported before a window opens.
    Run trial(request, tell);
    const desk::Preferences preferences = desk::load_preferences();
    std::unique_ptr<desk::Surface> surface =
        open_surface(arguments.has("terminal"), fonts, signals);
    if (!surface && arguments.has("screenshot")) {
        return finish(arguments, replay(request, read_recording("keys:")), fonts);
    }
    if (!surface) {
        throw Error("{}. To run without one, use --replay or --screenshot",
                    arguments.has("terminal") ? "this is not a terminal"
                                              : "there is no display and no terminal");
    }
    desk::Desk desk(*surface, fonts, trial.disk(), preferences);
    const bool succeeded = desk::Sitting(desk, trial.disk(), arguments)
                               .go(program != nullptr ? std::optional(request) : std::nullopt);
    return finish(arguments, {succeeded, desk.screen()}, fonts);
}

int play(const Program* program, const Arguments& arguments) {
    display::Fonts fonts;
    if (arguments.has("rom")) {
        use_rom(arguments.text("rom"), fonts);
    }
    if (arguments.has("replay") || arguments.has("compare")) {
        return play_recording(program, arguments, fonts);
    }
    const desk::StopSignals signals;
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

} // namespace

Command launcher_command() {
    return {
        .name = "fanfold",
        .summary = "Five puzzle programs of 1982-1994, and a line printer.\nWith no command, "
                   "Fanfold opens its launcher.",
        .examples = {"fanfold", "fanfold crypsrch --printer puzzle.pdf", "fanfold mazed --terminal",
                     "fanfold make wordsearch words.txt -o puzzle.pdf", "fanfold crossword --help"},
        .options = RunRequest::common_options(),
        .run = [](const Arguments& arguments) { return play(nullptr, arguments); }};
}

Command program_command(const Program& program) {
    Command command{
        .name = program.command,
        .summary = fmt::format("{} ({}, {})", program.title, program.machine, program.year),
        .examples = {"fanfold " + program.command,
                     fmt::format("fanfold {} --terminal --strict --record run.rec",
                                 program.command),
                     fmt::format("fanfold {} --compare run.rec", program.command)},
        .options = program.options,
        .run = [&program](const Arguments& arguments) { return play(&program, arguments); }};
    if (program.most_arguments > 0) {
        command.operands = {
            {program.argument_name, program.argument_help, false, program.most_arguments}};
    }
    std::ranges::copy(RunRequest::common_options(), std::back_inserter(command.options));
    return command;
}

} // namespace fanfold::cli
