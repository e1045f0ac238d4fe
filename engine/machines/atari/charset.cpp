#include "engine/machines/atari/charset.hpp"

#include <string_view>

namespace fanfold::atari {
namespace {

// The quarter blocks at the right and the top are named as eighths, which more fonts have.
constexpr std::u32string_view glyphs = U" !\"#$%&'()*+,-./0123456789:;<=>?"
                                       U"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
                                       U"♥├▕┘┤┐╱╲◢▗◣▝▘▔▂▖♣┌─┼●▄▎┬┴▌└␛↑↓←→"
                                       U"♦abcdefghijklmnopqrstuvwxyz♠|↰◀▶";
static_assert(glyphs.size() == 128);

} // namespace

std::span<const char32_t> glyphs_in_rom_order() {
    return glyphs;
}

} // namespace fanfold::atari
