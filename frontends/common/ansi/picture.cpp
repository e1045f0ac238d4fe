#include "frontends/common/ansi/picture.hpp"

namespace fanfold::ansi {
namespace {

ColouredCell coloured(Cell cell, const VideoMode& mode) {
    return {cell.glyph, mode.ink_of(cell.style), mode.paper_of(cell.style), cell.style.inverse};
}

/// The corner of the `window`-sized part of `screen` that holds the most ink.
Point busiest_corner(const Screen& screen, Size window) {
    const auto best_start = [](const std::vector<int>& ink, int length) {
        const int spare = static_cast<int>(ink.size()) - length;
        int best = std::min(0, spare / 2);
        for (int start = 1, gain = 0, max = 0; start <= spare; ++start) {
            gain += ink[start + length - 1] - ink[start - 1];
            if (gain > max) {
                max = gain;
                best = start;
            }
        }
        return best;
    };
    std::vector<int> in_column(screen.size().width);
    std::vector<int> in_row(screen.size().height);
    for (int y = 0; y < screen.size().height; ++y) {
        for (int x = 0; x < screen.size().width; ++x) {
            const int ink = screen[{x, y}].glyph != ' ' ? 1 : 0;
            in_column[x] += ink;
            in_row[y] += ink;
        }
    }
    return {best_start(in_column, window.width), best_start(in_row, window.height)};
}

void copy_part(Matrix<ColouredCell>& cells, Rect area, const Screen& screen, Point corner) {
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            const Point from = corner + Point{x, y};
            if (const Point to = area.origin() + Point{x, y}; cells.contains(to)) {
                cells[to] = coloured(screen.size().contains(from) ? screen[from]
                                                                  : Cell{' ', screen.mode().plain},
                                     screen.mode());
            }
        }
    }
}

} // namespace

void Picture::draw(const Screen& screen, Point origin) {
    copy_part(cells, {origin.x, origin.y, screen.size().width, screen.size().height}, screen, {});
    if (screen.inset) {
        Rect area = screen.inset->area;
        area.x += origin.x;
        area.y += origin.y;
        copy_part(cells, area, *screen.inset->screen,
                  busiest_corner(*screen.inset->screen, area.size()));
    }
    if (screen.cursor && cells.contains(origin + *screen.cursor)) {
        cursor = origin + *screen.cursor;
    }
}

Picture picture_of(const Screen& screen) {
    Picture picture{Matrix<ColouredCell>(screen.size())};
    picture.draw(screen);
    return picture;
}

} // namespace fanfold::ansi
