#include "engine/devices/screen.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace fanfold {

Screen::Screen(const VideoMode& mode)
    : border_colour(mode.border_colour), mode_(&mode), cells_(mode.size, {' ', mode.plain}) {}

void Screen::put(Point at, Cell cell) {
    // One cell is one terminal column, and never a command, whatever a user's text holds.
    const bool ascii = cell.glyph >= ' ' && cell.glyph <= '~';
    if (!ascii && (is_control(cell.glyph) || column_width(cell.glyph) != 1)) {
        cell.glyph = '?';
    }
    if (cells_.contains(at)) {
        cells_[at] = cell;
    }
}

Point Screen::write(Point at, std::string_view text, Style style) {
    for (const char32_t glyph : to_utf32(text)) {
        put(at, {glyph, style});
        ++at.x;
    }
    return at;
}

void Screen::clear() {
    cells_.fill({' ', mode_->plain});
    buttons.clear();
    uses_mouse = false;
}

void Screen::scroll_up() {
    const std::span<Cell> all = cells_.values();
    std::copy(all.begin() + cells_.width(), all.end(), all.begin());
    fill({0, cells_.height() - 1, cells_.width(), 1}, {' ', mode_->plain});
}

std::vector<Point> Screen::differences_from(const Screen& other) const {
    std::vector<Point> places;
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            if (const Point at{x, y}; cells_[at] != other[at]) {
                places.push_back(at);
            }
        }
    }
    return places;
}

std::string Screen::row_text(int row) const {
    std::u32string glyphs;
    for (const Cell& cell : cells_.row(row)) {
        glyphs += cell.glyph;
    }
    return to_utf8(glyphs);
}

std::string Screen::text() const {
    std::string text;
    for (int row = 0; row < cells_.height(); ++row) {
        text.append(trim_right(row_text(row))) += '\n';
    }
    return text;
}

} // namespace fanfold
