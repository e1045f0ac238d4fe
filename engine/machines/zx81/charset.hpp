#pragma once

#include "engine/base/zx81_codes.hpp"

#include <span>

namespace fanfold::zx81 {

/// The characters whose patterns the ROM holds from 0x1E00.
constexpr std::span<const char32_t> glyphs_in_rom_order() {
    return glyphs;
}

} // namespace fanfold::zx81
