#include "engine/machines/amiga/painter.hpp"

#include "engine/base/unicode.hpp"

namespace fanfold::amiga {
namespace {

using enum Artwork::Stroke;

constexpr std::u32string_view rules_and_bars = U"│┃━═▁▔▕▏░\u2002\u2003\u2004";

Artwork::Mark letter_at(Point at, char32_t letter, Pen pen) {
    return {{at.x, at.y, cell_side, cell_side}, pen, Letter, letter};
}

} // namespace

void Painter::fill(Rect area, Pen pen, Artwork::Stroke stroke) {
    artwork.marks.push_back({area, pen, stroke});
}

void Painter::bevel(Rect area, Pen top_left, Pen bottom_right, int thickness) {
    fill({area.x, area.y, area.width, 1}, top_left);
    fill({area.x, area.bottom() - 1, area.width, 1}, bottom_right);
    // Each side takes its corners on the slant.
    for (int step = 0; step < thickness; ++step) {
        fill({area.x + step, area.y, 1, area.height - step}, top_left);
        fill({area.right() - 1 - step, area.y + step, 1, area.height - step}, bottom_right);
    }
}

void Painter::complement_outline(Rect area) {
    for (const Rect side :
         {Rect{0, 0, area.width, 1}, Rect{0, area.height - 1, area.width, 1},
          Rect{0, 1, 2, area.height - 2}, Rect{area.width - 2, 1, 2, area.height - 2}}) {
        fill(within(area, side), 0, Complement);
    }
}

void Painter::write(Point at, std::string_view text, Pen pen, int width) {
    const int end = at.x + width;
    for (const char32_t letter : to_utf32(text)) {
        if (at.x + cell_side <= end) {
            artwork.marks.push_back(letter_at(at, letter, pen));
        }
        at.x += cell_side;
    }
}

void Painter::copy_text(const Screen& screen, Rect cells, Point to, Pen ground) {
    cells = cells.clipped_to({0, 0, screen.size().width, screen.size().height});
    for (int x = cells.x; x < cells.right() && !cells.empty(); ++x, to.x += cell_side) {
        const Cell& cell = screen[{x, cells.y}];
        if (cell.glyph > '~' && rules_and_bars.find(cell.glyph) != rules_and_bars.npos) {
            continue;
        }
        const Style style = cell.style;
        if (const Pen paper = style.inverse ? style.ink : style.paper; paper != ground) {
            fill({to.x, to.y, cell_side, cell_side}, paper);
        }
        if (cell.glyph != ' ') {
            artwork.marks.push_back(
                letter_at(to, cell.glyph, style.inverse ? style.paper : style.ink));
        }
    }
}

} // namespace fanfold::amiga
