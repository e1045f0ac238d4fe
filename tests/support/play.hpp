#pragma once

#include "engine/devices/memory_disk.hpp"
#include "engine/devices/scripted_host.hpp"
#include "engine/programs/program.hpp"

namespace fanfold::test {

/// What the command line would say.
struct Settings {
    bool strict = false;
    std::vector<std::string> arguments;
    std::map<std::string, std::string> options;
    std::string disk_image;

    Arguments given() const {
        return {{arguments.begin(), arguments.end()}, {options.begin(), options.end()}};
    }
};

/// For an Environment, which shares what the test owns.
template <typename Thing>
std::shared_ptr<Thing> borrowed(Thing& thing) {
    return {std::shared_ptr<Thing>(), &thing};
}

/// Loads and runs it. EndOfInput comes out of this.
void start(const Program& program, const Settings& settings, Session session);

/// A program that only calls `run`.
Program program_of(std::function<void(Session&)> run);

/// Runs a program in memory. Set the first fields, call `press`, then read the rest.
struct Play {
    explicit Play(Program to_run) : program(std::move(to_run)) {}

    /// A whole run, from switching on. Each line of `keys` is as in a recording's `keys:` line.
    Play& press(std::string_view keys);

    /// The same on another host. EndOfInput comes out of this.
    void run_on(Host& host, Printer* originals_printer = nullptr);
    Stock default_paper() const { return program.launch(settings.given())->paper(); }
    /// The last screen's text, and that of every screen after a line of keys.
    std::string text() const { return screens.back().text(); }
    std::string all_text() const;

    Program program;
    Settings settings;
    PrinterSetup printer_setup;
    std::uint32_t seed = 1;
    MemoryDisk disk;
    MemoryDisk files;
    /// Whether the keys run out as if the window were closed.
    bool close_window = false;
    std::function<void(const Signal&)> on_signal;

    /// The opening screen, then one for each line of keys.
    std::vector<Screen> screens;
    Printer printer;
    /// False if the program was still waiting when the keys ran out.
    bool ended = false;
    std::string notices;
    std::vector<Sound> sounds;
    std::string clipboard;
    Milliseconds time_paused{};
};

} // namespace fanfold::test
