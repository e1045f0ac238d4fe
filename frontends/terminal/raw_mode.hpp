#pragma once

namespace fanfold::terminal {

/// Takes over the terminal, and gives it back as it was: at the end, on Ctrl-Z, and on a crash.
/// There is one at a time.
class RawMode {
public:
    RawMode();
    RawMode(const RawMode&) = delete;
    RawMode& operator=(const RawMode&) = delete;
    ~RawMode();

    /// Whether the terminal has been resized or used by the shell since the last call.
    bool was_disturbed();
};

} // namespace fanfold::terminal
