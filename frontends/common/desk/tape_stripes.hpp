#pragma once

#include "frontends/common/display/stripes.hpp"
#include "frontends/common/sound/waveform.hpp"

namespace fanfold::desk {

/// One wire of a ZX81 goes to both the recorder and the television, so the picture follows the
/// tape.
class TapeStripes {
public:
    explicit TapeStripes(const Signal& signal)
        : waveform_(signal), is_loading_(signal.kind == Signal::Kind::Zx81Load) {}

    /// Each frame asked for is later than the last.
    display::Stripes frame(std::int64_t number);

private:
    bool is_white(sound::Time time);

    sound::Waveform waveform_;
    bool is_loading_;
    sound::Time listening_until_{};
};

} // namespace fanfold::desk
