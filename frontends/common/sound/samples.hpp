#pragma once

#include <chrono>
#include <vector>

namespace fanfold::sound {

constexpr int sample_rate = 44'100;

/// One channel, from -1 to 1, at the usual volume.
using Samples = std::vector<float>;
using Time = std::chrono::nanoseconds;

/// A small loudspeaker rounds a square wave's edges: each sample goes this far towards its level,
/// which takes the top off above about 3 kHz.
constexpr double cone_response = 0.35;

} // namespace fanfold::sound
