#include "engine/machines/amiga/drawing.hpp"

#include "engine/base/unicode.hpp"

namespace fanfold::amiga {

void draw_panel(Screen& screen, Rect area, Style style) {
    const int right = area.right() - 1;
    const int bottom = area.bottom() - 1;
    screen.fill(area, {' ', style});
    screen.fill({area.x, bottom, area.width, 1}, {glyph::bottom_edge, style});
    screen.fill({area.x, area.y, 1, area.height}, {glyph::left_edge, style});
    screen.fill({right, area.y, 1, area.height}, {glyph::right_edge, style});
    screen.put({area.x, bottom}, {U'┕', style});
    screen.put({right, bottom}, {U'┛', style});
}

void draw_box_round(Screen& screen, Rect area, Style style) {
    screen.fill({area.x, area.y - 1, area.width, 1}, {U'▁', style});
    screen.fill({area.x, area.bottom(), area.width, 1}, {U'▔', style});
    screen.fill({area.x - 1, area.y, 1, area.height}, {U'▕', style});
    screen.fill({area.right(), area.y, 1, area.height}, {U'▏', style});
}

void draw_text(Screen& screen, Rect area, std::u32string_view text, Style style) {
    for (int column = 0; column < area.width; ++column) {
        screen.put({area.x + column, area.y},
                   {column < std::ssize(text) ? text[column] : U' ', style});
    }
}

void draw_text(Screen& screen, Rect area, std::string_view text, Style style) {
    draw_text(screen, area, to_utf32(text), style);
}

int width_of(std::string_view text) {
    return static_cast<int>(to_utf32(text).size());
}

} // namespace fanfold::amiga
