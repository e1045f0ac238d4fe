#pragma once

#include "engine/basic/unsaved_program.hpp"
#include "engine/devices/host.hpp"
#include "engine/devices/signal.hpp"

#include <functional>

// What every BASIC has in common: it runs by its own machine's time, and never blocks.
namespace fanfold::basic {

/// Time on the real machine. It is counted from the work done, so a run is the same at any pace.
using MachineTime = std::chrono::microseconds;

class Interpreter : public ProgramListing {
public:
    enum class State {
        Running,
        /// It runs, but only to look for a key. A recording takes its screen here.
        Idle,
        /// Nothing happens until a key comes.
        Waiting,
    };

    virtual State state() const = 0;
    /// At any time. It has the details that Host::report_key_details promises.
    virtual void take(const Event& event) = 0;
    /// Unless Waiting: does a little work, such as one line. Returns its time, which is above zero.
    virtual MachineTime step() = 0;
    /// What the last step sent to a tape or a disk, or had from one.
    virtual std::vector<PendingSignal> take_signals() { return {}; }
    /// Whether the next step begins a line, so that a paused listing should hold it back.
    virtual bool starts_line() const = 0;

    virtual const Screen& screen() = 0;
    /// Whether the picture has changed since this was last asked. A machine that can tell without
    /// drawing it should do so.
    virtual bool take_picture_change();
    /// Whether the machine has switched its picture off.
    virtual bool is_dark() const { return false; }

    UnsavedProgram unsaved;

private:
    std::optional<Screen> last_screen_;
};

/// How long a script may let a program work after each key. It is a few seconds of our own time.
constexpr std::chrono::hours work_limit{24};

/// Runs the interpreter at its machine's pace until the input ends.
[[noreturn]] void drive(Interpreter& interpreter, Host& host);

/// Only the running, and only until `is_done`, for a caller that has other work too.
void drive_until(Interpreter& interpreter, Host& host, const std::function<bool()>& is_done);

/// A port's screen with its original's beside it.
Screen paired(Screen port, const Screen& original, bool should_match);

} // namespace fanfold::basic
