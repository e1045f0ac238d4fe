#pragma once

namespace fanfold::sound {

/// Each step is 3 dB.
constexpr int least_volume = 1;
constexpr int usual_volume = 7;
constexpr int most_volume = 10;

} // namespace fanfold::sound
