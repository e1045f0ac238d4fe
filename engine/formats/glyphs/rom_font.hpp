#pragma once

#include "engine/devices/screen.hpp"
#include "engine/formats/glyphs/glyph_sheet.hpp"

#include <vector>

namespace fanfold {

constexpr std::size_t rom_size_limit = 64 * kibibyte;

struct RomFont {
    Font font;
    std::vector<Glyph> glyphs; ///< In the ROM's own order.
};

/// The character set in a ZX81 or Atari ROM dump, which its size tells apart. Throws Error.
RomFont read_rom_font(ByteView dump);

} // namespace fanfold
