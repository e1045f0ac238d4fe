#include "engine/basic/lockstep.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

namespace fanfold::basic {
namespace {

constexpr Milliseconds time_between_pictures{40};
/// An original that works for longer than this has gone astray, and is compared as it stands.
constexpr std::chrono::minutes longest_catching_up{10};

std::string describe_difference(const Screen& port, const Screen& original, int keys) {
    const std::vector<Point> cells = port.differences_from(original);
    std::string text = fmt::format(
        "after {}, the screens differ in {}, from row {}, column {}\n {:{}}    the original",
        counted(keys, "key"), counted(cells.size(), "cell"), cells.front().y, cells.front().x,
        "the port", port.size().width + 1);
    for (int row = 0; row < port.size().height; ++row) {
        const bool differs = std::ranges::find(cells, row, &Point::y) != cells.end();
        text += fmt::format("\n|{}| {} |{}|", port.row_text(row), differs ? '!' : ' ',
                            original.row_text(row));
    }
    return text;
}

} // namespace

Lockstep::Lockstep(Host& host, Interpreter& original, std::function<void(const Event&)> give)
    : ForwardingHost(host), original_(original), give_(std::move(give)),
      port_screen_(original.screen().mode()) {}

void Lockstep::show(const Screen& screen) {
    const bool is_unchanged = screen == port_screen_;
    port_screen_ = screen;
    // The last picture keeps its marks when the port ends.
    if (!is_unchanged) {
        show_both(false);
    }
}

Event Lockstep::wait() {
    catch_up();
    show_both(true);
    if (stops_at_difference && !port_screen_.differences_from(original_.screen()).empty()) {
        difference_ = describe_difference(port_screen_, original_.screen(), screens_compared_);
        throw EndOfInput(false);
    }
    Event event = next().wait();
    while (event.is_mouse()) {
        event = next().wait();
    }
    ++screens_compared_;
    give_(event);
    return event;
}

void Lockstep::catch_up() {
    MachineTime unpaid{};
    for (MachineTime total{};
         original_.state() == Interpreter::State::Running && total < longest_catching_up;) {
        if (debugger().is_paused() && original_.starts_line()) {
            show_both(false);
            debugger().wait_for_step();
        }
        const MachineTime time = original_.step();
        total += time;
        for (unpaid += time; unpaid >= time_between_pictures; unpaid -= time_between_pictures) {
            show_both(false);
            pause(time_between_pictures);
        }
    }
}

void Lockstep::show_both(bool compared) {
    next().show(paired(port_screen_, original_.screen(), compared));
}

} // namespace fanfold::basic
