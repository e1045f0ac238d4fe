#pragma once

#include "engine/devices/screen.hpp"

#include <array>

namespace fanfold::atari {

/// Colours $94 and $9A on an NTSC television. No official RGB values exist.
inline constexpr std::array<Rgb, 2> palette = {0x143382, 0x6B89D7};

inline constexpr VideoMode graphics_0{.size = {40, 24},
                                      .font = Font::Atari,
                                      .palette = palette,
                                      .plain = {1, 0},
                                      .border_colour = 0x040404,
                                      .border = {24, 24}};

constexpr int left_margin = 2;
constexpr int row_length = graphics_0.size.width - left_margin;

} // namespace fanfold::atari
