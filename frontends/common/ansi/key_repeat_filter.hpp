#pragma once

#include "frontends/common/ansi/key_decoder.hpp"

#include <chrono>
#include <span>

namespace fanfold::ansi {

/// A game of MAZED! ends with a step to the left, and a name may begin with 4. A terminal does not
/// say whether that key is still down, so this tells by the pace.
class KeyRepeatFilter {
public:
    /// Counts time spent waiting for a key. Time spent on other work is no pause, as repeats may
    /// have been piling up unread.
    void waited(std::chrono::nanoseconds time) { pause_ += time; }
    /// Marks the keys of one read as held if they only go on with a run of 4s.
    void mark(std::span<KeyDecoder::Input> inputs);

private:
    bool was_last_key_ = false;
    std::chrono::nanoseconds pause_{};
};

} // namespace fanfold::ansi
