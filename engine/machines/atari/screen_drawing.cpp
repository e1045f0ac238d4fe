// The part of ScreenEditor that is the S: device: PLOT, LOCATE, DRAWTO and filling.

#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/charset.hpp"
#include "engine/machines/atari/screen_editor.hpp"

#include <algorithm>
#include <cstdlib>

namespace fanfold::atari {

void ScreenEditor::plot(Byte atascii) {
    const Pane pane(memory_, false);
    memory_[at::last_character] = atascii;
    if (atascii == code::clear) {
        clear(pane);
    } else {
        pane.require_cursor_inside();
        show(pane, atascii);
    }
    pane.show_cursor();
}

Byte ScreenEditor::locate() {
    const Pane pane(memory_, false);
    pane.require_cursor_inside();
    const Byte found = memory_[at::last_character] = pane.get();
    advance(pane, Passing::Reading);
    return found;
}

void ScreenEditor::draw_line(bool filled) {
    const Pane pane(memory_, false);
    const Byte ink = screen_code_of(memory_[at::last_character]);
    Point place = pane.last_put();
    Point last_put = place;
    const Point span = pane.cursor() - place;
    const Point length{std::abs(span.x), std::abs(span.y)};
    const int steps = std::max(length.x, length.y);
    // Only the shorter direction starts half a step on.
    Point owed = length.x >= length.y ? Point{0, steps / 2} : Point{steps / 2, 0};
    const auto move = [steps](int& debt, int distance) {
        debt += std::abs(distance);
        const bool is_due = debt >= steps;
        debt -= is_due ? steps : 0;
        return is_due ? (distance < 0 ? -1 : 1) : 0;
    };
    int step = 0;
    for (; step < steps; ++step) {
        const Point next = place + Point{move(owed.x, span.x), move(owed.y, span.y)};
        if (!pane.contains(next)) {
            break;
        }
        pane.set(place = next, ink);
        // QUIRK: the next line starts from the last point that was filled.
        last_put = filled ? fill_row(pane, place) : place;
    }
    work_.points_drawn += step;
    pane.move_to(place);
    pane.set_last_put(last_put);
    pane.cell();
    if (step < steps) {
        pane.home();
        fail(Status::CursorOutside);
    }
}

/// As far as the next point that is set, going round from the right edge to the left.
/// Returns the last point that it set.
Point ScreenEditor::fill_row(const Pane& pane, Point from) {
    const Byte ink = screen_code_of(memory_[at::fill_colour]);
    const int width = pane.width();
    for (int filled = 1; filled < width; ++filled, ++work_.points_filled) {
        const Point next{from.x + 1 < width ? from.x + 1 : 0, from.y};
        if (pane.value_at(next) != 0) {
            break;
        }
        pane.set(from = next, ink);
    }
    return from;
}

} // namespace fanfold::atari
