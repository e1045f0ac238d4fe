#include "frontends/common/paper/pins.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/glyphs/geometric_glyph.hpp"

#include <fmt/format.h>

#include <set>

namespace fanfold::paper {
namespace {

constexpr int left_bearing = 1;
constexpr char32_t cedilla = 0x327;
constexpr char32_t ogonek = 0x328;
constexpr char32_t dotless_i = 0x131;
constexpr char32_t cyrillic_i = 0x456;

const Glyphs& draft_type() {
    static const Glyphs glyphs = read_glyph_sheet(asset("glyphs/nine-pin.txt"));
    return glyphs;
}

void add_dots(std::vector<Point>& pins, const Glyph& glyph, Point origin, int spacing = 1) {
    for (int y = 0; y < std::ssize(glyph); ++y) {
        for (int x = 0; glyph[y] >> x != 0; ++x) {
            if ((glyph[y] >> x & 1) != 0) {
                pins.push_back(origin + Point{x * spacing, y});
            }
        }
    }
}

/// Box lines fill the whole cell of a line at six to the inch, so that they join up.
std::optional<Glyph> box_glyph(char32_t c) {
    return geometric_glyph(c, {positions_per_cell / 2, 12});
}

} // namespace

bool has_pins(char32_t c) {
    return c == ' ' || box_glyph(c) || std::ranges::all_of(decomposed(c), [](char32_t part) {
               return draft_type().contains(part);
           });
}

std::vector<std::string> missing_type(const Printer& printer) {
    constexpr std::size_t max_shown = 12;
    if (printer.setup().upper_half.empty() && printer.setup().model != PrinterModel::Ibm) {
        return {};
    }
    std::set<char32_t> used;
    for (const Page& page : printer.paper().pages) {
        for (const Strike& strike : page.strikes) {
            if (strike.glyph > '~') {
                used.insert(strike.glyph);
            }
        }
    }
    std::u32string missing;
    std::ranges::remove_copy_if(used, std::back_inserter(missing), has_pins);
    if (missing.empty()) {
        return {};
    }
    return {fmt::format(
        "the printer's type has no {}{}, so a box stands for each; the text still has them",
        to_utf8(missing.substr(0, max_shown)), missing.size() > max_shown ? " or the like" : "")};
}

std::vector<Point> pins_of(char32_t c) {
    std::vector<Point> pins;
    if (const std::optional<Glyph> box = box_glyph(c)) {
        add_dots(pins, *box, {left_bearing, -2}, 2);
    } else if (c != ' ') {
        const std::u32string parts = decomposed(has_pins(c) ? c : replacement_character);
        const bool is_dotted = parts.front() == 'i' || parts.front() == cyrillic_i;
        const char32_t letter = parts.size() > 1 && is_dotted ? dotless_i : parts.front();
        add_dots(pins, draft_type().at(letter), {left_bearing, 0});
        const int top = pins.front().y;
        for (const char32_t accent : parts.substr(1)) {
            add_dots(pins, draft_type().at(accent),
                     {left_bearing, accent == cedilla || accent == ogonek ? 7 : top - 3});
        }
    }
    return pins;
}

} // namespace fanfold::paper
