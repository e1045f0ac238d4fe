#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace fanfold::display {

/// What a television shows when a tape's signal takes the place of the picture, as on a ZX81.
struct Stripes {
    static constexpr int lines_a_frame = 312;
    static constexpr std::chrono::microseconds line_time{64};
    static constexpr std::chrono::microseconds frame_time = lines_a_frame * line_time;

    /// The signal at even steps through one frame, from 0 for black to 255 for white. Any number of
    /// steps will do: with several to a line, a band starts and ends part of the way across.
    std::vector<std::uint8_t> levels;

    friend bool operator==(const Stripes&, const Stripes&) = default;
};

} // namespace fanfold::display
