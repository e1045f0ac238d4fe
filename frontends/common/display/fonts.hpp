#pragma once

#include "frontends/common/display/packaged_font.hpp"

#include <array>
#include <functional>
#include <unordered_map>

namespace fanfold::display {

constexpr Size cell_size(Font font) {
    return font == Font::Vga9 ? Size{9, 16} : font == Font::Vga8 ? Size{8, 16} : Size{8, 8};
}

/// Every machine's glyph table, filled as characters are asked for. A glyph comes from the first
/// of these that has it: the user's ROM, our sheet for the machine, the packaged font, geometry,
/// and our Atari sheet.
class Fonts {
public:
    using Loader = std::span<const PackagedGlyph> (*)(Font);

    explicit Fonts(Loader load = packaged_font) : load_(load) {}

    const Glyph& glyph(Font font, char32_t c);
    void replace(Font font, const Glyphs& glyphs);
    void restore(Font font) { tables_[static_cast<std::size_t>(font)] = {}; }
    bool is_replaced(Font font) const {
        return tables_[static_cast<std::size_t>(font)].is_replaced;
    }

private:
    struct Table {
        std::unordered_map<char32_t, Glyph> known;
        bool is_loaded = false;
        bool is_replaced = false;
    };

    Table& table_of(Font font);
    Glyph stand_in(Font font, char32_t c);

    Loader load_;
    std::array<Table, 5> tables_;
    Glyphs stand_ins_;
};

} // namespace fanfold::display
