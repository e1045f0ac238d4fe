#pragma once

#include "frontends/common/sound/waveform.hpp"

#include <string>

namespace fanfold::sound {

struct CallStep {
    Stretch stretch;
    /// What the caller's terminal shows as the step begins, with a line feed after each line.
    std::string text;
};

/// A Hayes modem dials, and agrees on `baud` with the one that answers. The tones are those of the
/// standard for that rate; the waits are shortened, and the data is random.
std::vector<CallStep> steps_of_call(int baud);

} // namespace fanfold::sound
