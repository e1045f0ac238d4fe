#pragma once

#include "engine/base/geometry.hpp"
#include "engine/formats/glyphs/glyph_sheet.hpp"

#include <optional>

namespace fanfold {

/// The PC's box lines and shades and Unicode's block elements, which are geometry and so can be
/// worked out for any cell. Nothing for any other character.
std::optional<Glyph> geometric_glyph(char32_t c, Size cell);

} // namespace fanfold
