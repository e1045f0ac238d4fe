#pragma once

#include "engine/devices/screen.hpp"
#include "engine/machines/atari/memory.hpp"

#include <algorithm>
#include <array>

namespace fanfold::atari {

/// The 16 hues in 8 brightnesses on an NTSC television. No official RGB values exist.
inline constexpr std::array<Rgb, 128> palette = [] {
    constexpr std::array<int, 8> greys = {4, 32, 62, 91, 120, 149, 190, 232};
    constexpr std::array<std::array<int, 3>, 16> tints = {{
        {0, 0, 0},
        {14, 4, -62},
        {38, -10, -50},
        {52, -22, -26},
        {54, -29, 6},
        {42, -30, 40},
        {18, -24, 66},
        {-8, -18, 80},
        {-28, -14, 80},
        {-42, -11, 68},
        {-52, 14, 40},
        {-52, 26, 0},
        {-40, 30, -38},
        {-20, 24, -60},
        {4, 12, -66},
        {28, -2, -58},
    }};
    std::array<Rgb, 128> colours{};
    for (std::size_t index = 0; index < colours.size(); ++index) {
        for (const int tint : tints[index / 8]) {
            colours[index] = colours[index] << 8 | std::clamp(greys[index % 8] + tint, 0, 255);
        }
    }
    colours[0x9A / 2] = 0x6B89D7;
    return colours;
}();

/// Every character mode is shown on this grid, where a large character covers several cells.
inline constexpr VideoMode graphics_0{.size = {40, 24},
                                      .font = Font::Atari,
                                      .display = DisplayKind::Television,
                                      .palette = palette,
                                      .plain = {0x9A / 2, 0x94 / 2},
                                      .border_colour = palette[0],
                                      .border = {24, 24}};

constexpr int left_margin = 2;
constexpr int row_length = graphics_0.size.width - left_margin;

/// The pages of the built-in character sets.
constexpr int standard_characters = 224;
constexpr int international_characters = 204;

/// Our own letter shapes, laid out as the ROM has its own.
ByteView standard_character_set();

/// Draws what the display list in `memory` describes.
void draw_picture(const Memory& memory, Screen& screen);

} // namespace fanfold::atari
