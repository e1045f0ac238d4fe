#pragma once

#include "engine/base/geometry.hpp"
#include "frontends/system/command/stop_signals.hpp"

#include <chrono>

namespace fanfold {

/// Takes over the terminal, and gives it back as it was: at the end, on Ctrl-Z, and on a crash.
/// There is one at a time.
class RawTerminal {
public:
    struct Heard {
        Bytes bytes;
        /// The terminal has been resized, or used by the shell.
        bool disturbed = false;
        /// It has gone, or a signal asks us to stop.
        bool closed = false;
    };

    explicit RawTerminal(const StopSignals& signals);
    RawTerminal(const RawTerminal&) = delete;
    RawTerminal& operator=(const RawTerminal&) = delete;
    ~RawTerminal();

    Size size() const;
    /// Waits for at most `time`.
    Heard listen(std::chrono::milliseconds time) const;

private:
    const StopSignals& signals_;
};

} // namespace fanfold
