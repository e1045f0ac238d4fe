#pragma once

#include "frontends/common/ansi/key_decoder.hpp"

#include <chrono>
#include <span>

namespace fanfold::ansi {

/// A game of MAZED! ends with a step to the left, and a name may begin with 4. A terminal does not
/// say whether that key is still down, so this tells by the pace.
class HeldFour {
public:
    /// Marks the keys of one read as held if they only go on with a run of 4s. `gap` is the time
    /// since the read before.
    void mark(std::span<KeyDecoder::Input> inputs, std::chrono::nanoseconds gap);

private:
    bool was_last_key_ = false;
};

} // namespace fanfold::ansi
