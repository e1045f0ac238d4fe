#pragma once

#include "engine/base/bytes.hpp"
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

    // The other screen, no wrapping, the mouse with drags in SGR form, and bracketed paste.
    static constexpr ByteView enter_codes =
        "\x1b[?1049h\x1b[?7l\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h";
    static constexpr ByteView leave_codes = "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?"
                                            "7h\x1b[0m\x1b[2J\x1b[H\x1b[?25h\x1b[?1049l";

    /// For a terminal that does not know its size, and a bound on one that reports nonsense.
    static constexpr Size assumed_size{80, 25};
    static constexpr Size largest_size{1000, 500};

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
