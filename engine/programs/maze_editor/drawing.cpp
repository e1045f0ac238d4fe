#include "engine/programs/maze_editor/drawing.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace fanfold::maze_editor {
namespace {

Point within_maze(Point place) {
    return {std::clamp(place.x, 0, maze::maze_size.width - 1),
            std::clamp(place.y, 0, maze::maze_size.height - 1)};
}

} // namespace

void Drawing::move_to(Point place) {
    now_.cursor = within_maze(place);
}

/// Never diagonally, since nobody could walk along that.
void Drawing::draw_to(Point place, char32_t mark) {
    const Point end = within_maze(place);
    const Point span{std::abs(end.x - cursor().x), std::abs(end.y - cursor().y)};
    maze::Draft drawn = draft();
    drawn.put(end, mark);
    for (Point at = cursor(); at != end;) {
        drawn.put(at, mark);
        const Point left = end - at;
        if (left.x != 0 && std::abs(left.x) * span.y >= std::abs(left.y) * span.x) {
            at.x += left.x > 0 ? 1 : -1;
        } else {
            at.y += left.y > 0 ? 1 : -1;
        }
    }
    replace(std::move(drawn));
    move_to(end);
}

void Drawing::replace(maze::Draft draft) {
    if (draft == now_.draft) {
        return;
    }
    if (!std::exchange(in_step_, true)) {
        past_.push_back(now_);
        if (past_.size() > max_undos) {
            past_.pop_front();
        }
    }
    future_.clear();
    now_.draft = std::move(draft);
}

bool Drawing::travel(std::deque<State>& from, std::deque<State>& to) {
    if (from.empty()) {
        return false;
    }
    to.push_back(std::exchange(now_, std::move(from.back())));
    from.pop_back();
    end_step();
    return true;
}

} // namespace fanfold::maze_editor
