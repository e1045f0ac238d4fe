#include "engine/machines/atari/charset.hpp"

#include <string_view>

namespace fanfold::atari {
namespace {

// The two escapes are quarter blocks at the right and the top, which few editors can show.
constexpr std::u32string_view glyphs = U" !\"#$%&'()*+,-./0123456789:;<=>?"
                                       U"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
                                       U"♥├\U0001FB87┘┤┐╱╲◢▗◣▝▘\U0001FB82▂▖♣┌─┼●▄▎┬┴▌└␛↑↓←→"
                                       U"♦abcdefghijklmnopqrstuvwxyz♠|↰◀▶";
static_assert(glyphs.size() == 128);

} // namespace

std::span<const char32_t> glyphs_in_rom_order() {
    return glyphs;
}

} // namespace fanfold::atari
