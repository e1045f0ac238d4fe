#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace fanfold::zx81 {

/// How the machine differed from one country to another.
struct Edition {
    std::string_view name; ///< For --model.
    std::chrono::microseconds frame_time;
    /// How long work takes in SLOW, where the processor also draws each frame.
    int slow_percent;
    /// The blank lines above the picture.
    std::uint8_t margin;
    std::string_view newline_legend;
    std::string_view rubout_legend;
};

inline constexpr Edition british{"zx81",  std::chrono::microseconds{20'000}, 393, 55, "NEWLINE",
                                 "RUBOUT"};
/// The Timex/Sinclair 1000.
inline constexpr Edition american{"ts1000", std::chrono::microseconds{16'667}, 607, 31, "ENTER",
                                  "DELETE"};

} // namespace fanfold::zx81
