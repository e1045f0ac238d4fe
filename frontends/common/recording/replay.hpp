#pragma once

#include "frontends/common/run/run.hpp"

namespace fanfold {

struct Replayed {
    bool succeeded = true;
    std::optional<Screen> last_screen;
};

/// Where a replay's screens and its messages go.
struct ReplayConsole {
    Notify print;
    Notify tell;
};

/// Adds what the recording says, where `config` is silent. The seed is 1 if neither has one.
RunConfig as_recorded(const RunConfig& config, const Recording& recording);

/// Presses the recording's keys. With --replay it prints the screens; with --compare it stops at
/// the first that differs and shows both.
Replayed replay(const RunConfig& config, const Recording& recording, const Environment& environment,
                const ReplayConsole& console);

} // namespace fanfold
