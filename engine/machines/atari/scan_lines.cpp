#include "engine/machines/atari/scan_lines.hpp"

#include "engine/machines/atari/charset.hpp"

#include <algorithm>

namespace fanfold::atari {
namespace {

constexpr int background = 4;
constexpr int hue_bits = 0xF0;

/// A register has no lowest bit.
Byte register_in(const Memory& memory, int number) {
    return memory[at::colours + number] & 0xFE;
}

bool is_high_resolution(int mode) {
    return mode <= 3 || mode == 15;
}

/// 1, 2 or 3 for GRAPHICS 9, 10 or 11.
int gtia_mode(const Memory& memory) {
    return memory[at::priority] >> 6;
}

/// The dots of one row of a character. Mode 3 moves the tops of its last 32 to the bottom.
Byte dots_of(const Memory& memory, const ModeLine& line, Byte character, int row) {
    constexpr int upside_down = 4;
    const int control = memory[at::character_control];
    const int set_size = line.mode >= 6 ? 512 : 1024;
    const int index = character % (set_size / 8);
    const bool descends = line.mode == 3 && index >= 96;
    const bool is_blank = line.mode == 3 && (descends ? row < 2 : row >= 8);
    row = (line.height() == 16 ? row / 2 : row % 8) ^ ((control & upside_down) != 0 ? 7 : 0);
    const int set = (memory[at::character_set] << 8) & -set_size;
    const Byte dots = is_blank ? 0 : memory[set + index * 8 + row];
    if (line.mode > 3 || character < code::inverse) {
        return dots;
    }
    return ((control & 1) != 0 ? 0 : dots) ^ ((control & 2) != 0 ? 0xFF : 0);
}

Byte gtia_colour(const Memory& memory, int value) {
    const Byte base = register_in(memory, background);
    switch (gtia_mode(memory)) {
    case 1: return base | value;
    case 2:
        return register_in(memory, value < 9 ? value - 4 : value < 12 ? background : value - 12);
    default: return value == 0 ? base & hue_bits : base | value << 4;
    }
}

int bits_per_pixel(const Memory& memory, int mode) {
    if (is_high_resolution(mode)) {
        return gtia_mode(memory) != 0 ? 4 : 1;
    }
    return mode == 6 || mode == 7 || mode == 9 || mode == 11 || mode == 12 ? 1 : 2;
}

/// A character's own top bits take part in choosing its colours.
Byte colour_of(const Memory& memory, int mode, Byte character, int value) {
    if (is_high_resolution(mode)) {
        const Byte paper = register_in(memory, 2);
        return gtia_mode(memory) != 0 ? gtia_colour(memory, value)
               : value == 0           ? paper
                                      : (paper & hue_bits) | (register_in(memory, 1) & ~hue_bits);
    }
    if (value == 0) {
        return register_in(memory, background);
    }
    if (mode == 6 || mode == 7) {
        return register_in(memory, character >> 6);
    }
    return register_in(memory,
                       mode <= 5 && value == 3 && character >= code::inverse ? 3 : value - 1);
}

} // namespace

Byte border_of(const Memory& memory) {
    return gtia_mode(memory) != 0 ? gtia_colour(memory, 0) : register_in(memory, background);
}

ScanLine scan_line(const Memory& memory, const ModeLine& line, int row) {
    ScanLine pixels;
    pixels.fill({border_of(memory)});
    const int bits = bits_per_pixel(memory, line.mode);
    const int width = playfield_width(memory) * 64;
    const int pixel_width = width / line.bytes * bits / 8;
    Pixel* next = &pixels[(pixels.size() - width) / 2];
    for (int index = 0; index < line.bytes; ++index) {
        const Byte byte = memory[line.address_of(index)];
        const Byte dots = line.is_text() ? dots_of(memory, line, byte, row) : byte;
        for (int shift = 8 - bits; shift >= 0; shift -= bits) {
            const int value = dots >> shift & ((1 << bits) - 1);
            next = std::fill_n(next, pixel_width,
                               Pixel{colour_of(memory, line.mode, byte, value), value != 0});
        }
    }
    return pixels;
}

} // namespace fanfold::atari
