#pragma once

#include "engine/base/assets.hpp"
#include "engine/devices/screen.hpp"
#include "engine/formats/glyphs/glyph_sheet.hpp"

#include <functional>

namespace fanfold {

/// Those of the system's period fonts that were there at build time. The build defines it.
std::span<const Asset> packaged_fonts();

namespace display {

using GlyphSource = std::function<std::optional<Glyph>(char32_t)>;

/// Gives nothing for a character that the font lacks, and for all if this build lacks the font.
GlyphSource packaged_font(Font font);

} // namespace display
} // namespace fanfold
