#pragma once

#include "engine/base/bytes.hpp"

#include <array>
#include <map>

namespace fanfold {

/// Up to 16 by 16 dots. Bit 0 of a row is its leftmost.
using Glyph = std::array<std::uint16_t, 16>;
using Glyphs = std::map<char32_t, Glyph>;

/// Reads one of our own fonts in assets/glyphs: blocks of a `U+0041 U+0042` line, then rows of
/// `#` and `.` with a space between glyphs. A line that starts with `;` is a comment.
Glyphs read_glyph_sheet(std::string_view text);

/// A glyph as the 8-bit machines stored it: 8 bytes, top first, with the leftmost dot in bit 7.
Glyph rom_glyph(ByteView rom, std::size_t offset);
Bytes rom_bytes(const Glyph& glyph);

} // namespace fanfold
