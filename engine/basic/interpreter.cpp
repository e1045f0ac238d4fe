#include "engine/basic/interpreter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fanfold::basic {
namespace {

using State = Interpreter::State;

/// The work between two calls on the host. It starts at two television frames, so that games move
/// smoothly, and doubles while nothing changes, so that a quiet program seldom wakes the host.
constexpr MachineTime shortest_slice = Milliseconds{40};
constexpr MachineTime longest_slice = Milliseconds{160};

/// These count towards the work limit, since they take us far longer than the work between them.
constexpr MachineTime cost_of_a_picture = std::chrono::seconds{1};
constexpr MachineTime cost_of_a_transfer = std::chrono::seconds{8};

class Driver {
public:
    Driver(Interpreter& interpreter, Host& host)
        : interpreter_(interpreter), host_(host), dark_screen_(interpreter.screen().mode()),
          was_dark_(interpreter.is_dark()) {
        interpreter_.take_picture_change();
        show(true);
    }
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;
    ~Driver() { show(is_behind_); }

    void turn() {
        if (interpreter_.state() == State::Waiting) {
            look();
            show(is_behind_);
            give(host_.wait());
            return;
        }
        const Milliseconds time = work();
        if (interpreter_.state() == State::Idle) {
            look();
            show(is_behind_);
            give(host_.idle(time));
            return;
        }
        host_.pause(time);
        look();
        show(is_behind_ && host_.wants_screen());
        while (interpreter_.state() == State::Running && give(host_.poll())) {
        }
        if (interpreter_.state() == State::Running && work_since_key_ >= work_limit) {
            host_.report_runaway(
                "The program was stopped: it had run for too long without waiting for a key");
            work_since_key_ = {};
        }
    }

private:
    /// One slice, which is the same whether or not the user steps through it.
    Milliseconds work() {
        const State state = interpreter_.state();
        MachineTime done{};
        while (done < slice_ && interpreter_.state() == state) {
            if (debugger_.is_paused() && interpreter_.starts_line()) {
                host_.show(interpreter_.screen());
                is_behind_ = true;
                debugger_.wait_for_step();
            }
            done += interpreter_.step();
            for (const PendingSignal& pending : interpreter_.take_signals()) {
                host_.show(pending.screen);
                is_behind_ = true;
                host_.speaker().play_signal(pending.signal);
                work_since_key_ += cost_of_a_transfer;
            }
        }
        work_since_key_ += done;
        unpaid_ += done;
        const auto time = std::chrono::floor<Milliseconds>(unpaid_);
        unpaid_ -= time;
        return time;
    }

    void look() {
        const bool dark = interpreter_.is_dark();
        const bool changed = (!dark && interpreter_.take_picture_change()) || dark != was_dark_;
        slice_ = changed ? shortest_slice : std::min(2 * slice_, longest_slice);
        was_dark_ = dark;
        is_behind_ |= changed;
        work_since_key_ += changed ? cost_of_a_picture : MachineTime{};
    }

    void show(bool is_due) {
        if (is_due) {
            host_.show(was_dark_ ? dark_screen_ : interpreter_.screen());
            is_behind_ = false;
        }
    }

    bool give(const std::optional<Event>& event) {
        if (event) {
            interpreter_.take(*event);
            slice_ = shortest_slice;
            work_since_key_ = {};
        }
        return event.has_value();
    }

    Interpreter& interpreter_;
    Host& host_;
    Debugger& debugger_ = host_.debugger();
    Screen dark_screen_;
    bool was_dark_;
    /// Whether the host has yet to be shown the picture.
    bool is_behind_ = false;
    MachineTime slice_ = shortest_slice;
    MachineTime work_since_key_{};
    /// The part of a millisecond that the host has not yet been asked to wait.
    MachineTime unpaid_{};
};

} // namespace

bool Interpreter::take_picture_change() {
    const bool changed = last_screen_ != screen();
    if (changed) {
        last_screen_ = screen();
    }
    return changed;
}

void drive(Interpreter& interpreter, Host& host) {
    host.report_key_details();
    const ShownListing listing(host, interpreter);
    Driver driver(interpreter, host);
    while (true) {
        driver.turn();
    }
}

void drive_until(Interpreter& interpreter, Host& host, const std::function<bool()>& is_done) {
    for (Driver driver(interpreter, host); !is_done();) {
        driver.turn();
    }
}

Screen paired(Screen port, const Screen& original, bool should_match) {
    port.original = std::make_shared<Screen>(original);
    port.should_match_original = should_match;
    return port;
}

} // namespace fanfold::basic
