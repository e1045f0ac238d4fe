#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace fanfold::atari {

/// The ATASCII codes that the screen editor obeys.
namespace code {
constexpr std::uint8_t escape = 0x1B;
constexpr std::uint8_t up = 0x1C;
constexpr std::uint8_t down = 0x1D;
constexpr std::uint8_t left = 0x1E;
constexpr std::uint8_t right = 0x1F;
constexpr std::uint8_t clear = 0x7D;
constexpr std::uint8_t backspace = 0x7E;
constexpr std::uint8_t tab = 0x7F;
constexpr std::uint8_t end_of_line = 0x9B;
constexpr std::uint8_t delete_line = 0x9C;
constexpr std::uint8_t insert_line = 0x9D;
constexpr std::uint8_t clear_tab = 0x9E;
constexpr std::uint8_t set_tab = 0x9F;
constexpr std::uint8_t buzzer = 0xFD;
constexpr std::uint8_t delete_character = 0xFE;
constexpr std::uint8_t insert_character = 0xFF;

/// The top bit, in ATASCII and in screen codes.
constexpr std::uint8_t inverse = 0x80;

constexpr bool is_control(int atascii) {
    const int plain = atascii & ~inverse;
    return (plain >= escape && plain <= right) || plain >= clear;
}
} // namespace code

/// The end of a line, as it stands in a file or any other Bytes.
constexpr char line_end = static_cast<char>(code::end_of_line);

/// What each of the 128 characters looks like, in the order of the ROM's font: by screen code,
/// which is not ATASCII's order.
std::span<const char32_t> glyphs_in_rom_order();

std::uint8_t screen_code_of(std::uint8_t atascii);
std::uint8_t atascii_of_screen_code(std::uint8_t screen_code);

/// Inverse video is left out.
char32_t glyph_of(std::uint8_t atascii);
/// Nothing if the machine lacks it.
std::optional<std::uint8_t> atascii_of_glyph(char32_t glyph);

} // namespace fanfold::atari
