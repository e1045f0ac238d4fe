#include "tests/support/window_run.hpp"

#include "engine/base/text.hpp"
#include "frontends/common/display/monitor.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <fstream>

namespace fanfold::test {
namespace {

constexpr Size desktop{1400, 1000};
constexpr Rect picture{0, 0, 1024, 768};

} // namespace

WindowRun::WindowRun(const Command& arguments, const Command& environment)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
               "1400x1000x24", "-fbdir", frame_buffer_.path()}) {
    REQUIRE(eventually([this] { return server_.has_ended() || has(server_.out(), "\n"); }));
    REQUIRE_MESSAGE(!server_.has_ended(), server_.err());
    display_ = "DISPLAY=:" + std::string(trim(server_.out()));

    Command command = on_display(environment);
    command.push_back(executable("fanfold"));
    command.insert(command.end(), arguments.begin(), arguments.end());
    process = std::make_unique<Process>(command);
    std::string window;
    eventually([&] {
        window =
            trim(run(on_display({"xdotool", "search", "--onlyvisible", "--name", "Fanfold"})).out);
        return !window.empty() || process->has_ended();
    });
    REQUIRE_MESSAGE(!window.empty(), process->err());
    xdotool({"windowmove", window, "0", "0", "windowsize", window, "1024", "790", "windowfocus",
             "--sync", window});
}

WindowRun::~WindowRun() {
    process.reset();
    server_.signal(SIGTERM);
    eventually([this] { return server_.has_ended(); });
}

void WindowRun::type(const std::string& text) {
    for (const std::string& line : split_lines(text + '\x01')) {
        const bool is_last = line.ends_with('\x01');
        xdotool({"type", "--delay", "4", "--", line.substr(0, line.size() - (is_last ? 1 : 0))});
        if (!is_last) {
            press("Return");
        }
    }
}

void WindowRun::press(std::string_view keys) {
    Command command = split(keys, ' ');
    command.insert(command.begin(), "key");
    xdotool(command);
}

void WindowRun::point_at(const VideoMode& mode, Point cell) {
    const Size size = display::raster_size(mode);
    const Rect area =
        display::area_of_cells(mode, {0, 0, size.width, size.height}, {cell.x, cell.y, 1, 1});
    const display::Glass glass{picture, size,
                               display::optics_for(mode.display, display::every_effect).bulge};
    const Point at = glass.in_frame({area.x + area.width / 2, area.y + area.height / 2});
    xdotool({"mousemove", std::to_string(at.x), std::to_string(at.y)});
}

void WindowRun::click(const VideoMode& mode, Point cell) {
    point_at(mode, cell);
    xdotool({"click", "1"});
}

void WindowRun::xdotool(const Command& arguments) {
    Command command = on_display({"xdotool"});
    command.insert(command.end(), arguments.begin(), arguments.end());
    const Outcome outcome = run(command);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
}

Command WindowRun::on_display(Command command) const {
    command.insert(command.begin(), display_);
    return command;
}

std::string WindowRun::text() {
    press("F4");
    return run(on_display({"timeout", "5", "xclip", "-out", "-selection", "clipboard"})).out;
}

void WindowRun::expect(std::string_view text) {
    std::string seen;
    eventually([&] { return process->has_ended() || has(seen = this->text(), text); });
    REQUIRE_MESSAGE(has(seen, text), "no \"", std::string(text), "\" in:\n", seen, process->err());
}

Rgb WindowRun::pixel(Point at) const {
    // The file is a header, and then the pixels to its end.
    std::ifstream file(frame_buffer_ / "Xvfb_screen0", std::ios::binary);
    file.seekg(4 * (at.y * desktop.width + at.x - desktop.area()), std::ios::end);
    Rgb colour = 0;
    file.read(reinterpret_cast<char*>(&colour), sizeof colour);
    return colour & 0xFFFFFF;
}

} // namespace fanfold::test
