#pragma once

namespace fanfold::sound {

/// Each step is 3 dB.
constexpr int min_volume = 1;
constexpr int default_volume = 7;
constexpr int max_volume = 10;

} // namespace fanfold::sound
