#include "engine/basic/zx81/core/character_table.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/formats/glyphs/geometric_glyph.hpp"

namespace fanfold::zx81 {

ByteView character_table() {
    static const Bytes table = [] {
        Glyphs drawn = read_glyph_sheet(asset("glyphs/zx81.txt"));
        drawn.merge(read_glyph_sheet(asset("glyphs/atari.txt")));
        Bytes bytes;
        for (const char32_t c : glyphs) {
            bytes += rom_bytes(drawn.contains(c) ? drawn[c]
                                                 : geometric_glyph(c, {8, 8}).value_or(Glyph()));
        }
        return bytes;
    }();
    return table;
}

} // namespace fanfold::zx81
