#include "engine/programs/wordsearch/puzzle_window.hpp"

namespace fanfold::wordsearch {

PuzzleWindow::PuzzleWindow(amiga::Intuition& intuition, const Project& project,
                           std::function<void()> on_use)
    : Window(intuition, {.title = "PUZZLE",
                         .frame = {25, 2, 40, 19},
                         .smallest = {10, 9},
                         .largest = {100, 50},
                         .has_bottom_bar = true}),
      project_(project), on_use_(std::move(on_use)),
      across_(intuition, amiga::ScrollBar::Axis::Across),
      down_(intuition, amiga::ScrollBar::Axis::Down) {}

void PuzzleWindow::draw_contents(bool active) {
    const Rect area = interior();
    const Size size = project_.shown_size();
    across_.lay_out({area.x, area.bottom(), area.width, 1}, size.width, area.width);
    down_.lay_out(right_border(), size.height, area.height);
    across_.draw(active);
    down_.draw(active);
    const Point corner{across_.first(), down_.first()};
    for (Point at; at.y < std::min(area.height, size.height); ++at.y) {
        for (at.x = 0; at.x < std::min(area.width, size.width); ++at.x) {
            screen().put(area.origin() + at, {project_.shown_at(corner + at), look().mode.plain});
        }
    }
}

void PuzzleWindow::handle(const Event& event) {
    on_use_();
    if (across_.take(event) || down_.take(event)) {
        return;
    }
    const Size page = interior().size();
    const Size stride = event.shift ? page : Size{1, 1};
    Point corner{across_.first(), down_.first()};
    switch (event.key) {
    case key::left: corner.x -= stride.width; break;
    case key::right: corner.x += stride.width; break;
    case key::up: corner.y -= stride.height; break;
    case key::down: corner.y += stride.height; break;
    case key::page_up: corner.y -= page.height; break;
    case key::page_down: corner.y += page.height; break;
    case key::home: corner = {}; break;
    case key::end: corner = {AmigaSave::largest_side, AmigaSave::largest_side}; break;
    default: break;
    }
    across_.scroll_to(corner.x);
    down_.scroll_to(corner.y);
}

} // namespace fanfold::wordsearch
