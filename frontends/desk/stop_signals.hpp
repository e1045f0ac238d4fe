#pragma once

#include "frontends/files/descriptor.hpp"

namespace fanfold::desk {

/// Turns Ctrl-C, a hang-up and SIGTERM into a request to stop, so that work is saved first.
/// There is one at a time.
class StopSignals {
public:
    StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;
    /// If one came, the process now dies of it, as its parent expects.
    ~StopSignals();

    bool came() const;
    /// Readable after any of them, or after `wake`.
    int descriptor() const { return reading_end_.number(); }
    /// Safe in a signal handler.
    static void wake();

private:
    Descriptor reading_end_;
    Descriptor writing_end_;
};

} // namespace fanfold::desk
