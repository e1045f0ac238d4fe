#pragma once

#include "engine/devices/screen.hpp"

#include <array>

namespace fanfold::zx81 {

inline constexpr std::array<Rgb, 2> palette = {0xFFFFFF, 0x000000};

inline constexpr Style plain{.ink = 1, .paper = 0};
inline constexpr Style inverse_video = plain.inverted();

inline constexpr VideoMode television{.size = {32, 24},
                                      .font = Font::Zx81,
                                      .display = DisplayKind::Television,
                                      .palette = palette,
                                      .plain = plain,
                                      .border_colour = palette[0],
                                      .border = {32, 24}};

} // namespace fanfold::zx81
