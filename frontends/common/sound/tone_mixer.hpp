#pragma once

#include "engine/base/random.hpp"
#include "engine/devices/host.hpp"
#include "frontends/common/sound/samples.hpp"

namespace fanfold::sound {

/// Makes a sound chip's tones piece by piece, with no click where two pieces join.
class ToneMixer {
public:
    Samples mix(std::span<const Tone> tones, std::chrono::microseconds time);

private:
    struct Voice {
        double phase = 0; ///< In half waves since the last edge.
        double level = 1;
    };

    double next_level(Voice& voice, const Tone& tone);

    std::vector<Voice> voices_;
    Random noise_{1};
    double level_ = 0;
    double samples_owed_ = 0;
};

} // namespace fanfold::sound
