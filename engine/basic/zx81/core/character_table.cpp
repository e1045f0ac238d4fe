#include "engine/basic/zx81/core/character_table.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/formats/glyphs/geometric_glyph.hpp"

namespace fanfold::zx81 {
namespace {

constexpr int dots = 8;

Bytes draw_table() {
    Glyphs drawn;
    for (const std::string_view name : {"zx81.txt", "atari.txt"}) {
        for (const Asset& sheet : assets_in("glyphs")) {
            if (sheet.name == name) {
                drawn.merge(read_glyph_sheet(sheet.bytes));
            }
        }
    }
    Bytes table;
    for (const char32_t c : glyphs) {
        const Glyph glyph =
            drawn.contains(c) ? drawn[c] : geometric_glyph(c, {dots, dots}).value_or(Glyph());
        for (int y = 0; y < dots; ++y) {
            int row = 0;
            for (int x = 0; x < dots; ++x) {
                row = row << 1 | (glyph[y] >> x & 1);
            }
            table += static_cast<char>(row);
        }
    }
    return table;
}

} // namespace

ByteView character_table() {
    static const Bytes table = draw_table();
    return table;
}

} // namespace fanfold::zx81
