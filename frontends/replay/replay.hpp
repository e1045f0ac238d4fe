#pragma once

#include "frontends/replay/run_request.hpp"

namespace fanfold {

struct Replayed {
    bool succeeded = true;
    std::optional<Screen> last_screen;
};

/// Throws Error, naming the path.
Recording load_recording(const std::string& path);

/// Presses the recording's keys. With --replay it prints the screens; with --compare it stops at
/// the first that differs and shows both. The seed is 1 unless something says otherwise.
Replayed replay(const RunRequest& request, const Recording& recording);

} // namespace fanfold
