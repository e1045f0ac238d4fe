#pragma once

#include <span>

namespace fanfold::atari {

/// What each of the 128 characters looks like, in the order of the ROM's font: by screen code,
/// which is not ATASCII's order.
std::span<const char32_t> glyphs_in_rom_order();

} // namespace fanfold::atari
