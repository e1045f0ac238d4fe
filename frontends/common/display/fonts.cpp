#include "frontends/common/display/fonts.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/glyphs/geometric_glyph.hpp"

#include <array>
#include <utility>

namespace fanfold::display {
namespace {

Glyphs own_sheet(Font font) {
    constexpr auto names =
        std::to_array<std::string_view>({"", "", "zx81.txt", "atari.txt", "topaz.txt"});
    for (const Asset& sheet : assets_in("glyphs")) {
        if (sheet.name == names[static_cast<std::size_t>(font)]) {
            return read_glyph_sheet(sheet.bytes);
        }
    }
    return {};
}

} // namespace

const Glyph& Fonts::glyph(Font font, char32_t c) {
    Table& table = table_of(font);
    if (const auto found = table.known.find(c); found != table.known.end()) {
        return found->second;
    }
    const std::optional<Glyph> found = geometric_glyph(c, cell_size(font));
    return table.known[c] = found ? *found : stand_in(font, c);
}

void Fonts::replace(Font font, const Glyphs& glyphs) {
    table_of(font).is_replaced = true;
    for (const auto& [c, glyph] : glyphs) {
        table_of(font).known[c] = glyph;
    }
}

Fonts::Table& Fonts::table_of(Font font) {
    Table& table = tables_[static_cast<std::size_t>(font)];
    if (!std::exchange(table.is_loaded, true)) {
        const Glyphs own = own_sheet(font);
        table.known.insert(own.begin(), own.end());
        for (const PackagedGlyph& packaged : load_(font)) {
            table.known.emplace(packaged.character, packaged.glyph);
        }
    }
    return table;
}

Glyph Fonts::stand_in(Font font, char32_t c) {
    if (stand_ins_.empty()) {
        stand_ins_ = own_sheet(Font::Atari);
    }
    const Glyph& small = stand_ins_[stand_ins_.contains(c) ? c : (ascii_stand_in(c) + ' ').front()];
    Glyph stretched{};
    const int height = cell_size(font).height;
    for (int y = 0; y < height; ++y) {
        stretched[y] = small[y * 8 / height];
    }
    return stretched;
}

} // namespace fanfold::display
