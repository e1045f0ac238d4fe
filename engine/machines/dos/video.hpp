#pragma once

#include "engine/devices/screen.hpp"

#include <array>

namespace fanfold::dos {

enum Colour : std::uint8_t {
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    Grey,
    DarkGrey,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
};

inline constexpr std::array<Rgb, 16> palette = {
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF};

/// VGA mode 3.
inline constexpr VideoMode text_mode{.size = {80, 25},
                                     .font = Font::Vga9,
                                     .display = DisplayKind::VgaMonitor,
                                     .palette = palette,
                                     .plain = {Grey, Black},
                                     .border = {18, 10}};

} // namespace fanfold::dos
