#include "engine/puzzles/wordsearch/scan_order.hpp"

namespace fanfold {

ScanOrder::ScanOrder(Size grid, int length, DirectionBits directions) : grid_(grid) {
    const Rect whole{0, 0, grid.width, grid.height};
    for (std::size_t bit = 0; bit < directions.size(); ++bit) {
        if (directions[bit]) {
            const Point reach = step(all_directions[bit]) * (length - 1);
            starts_[bit] = whole.clipped_to({-reach.x, -reach.y, grid.width, grid.height});
            count_ += starts_[bit].size().area();
        }
    }
}

Placement ScanOrder::at_or_after(Placement place) const {
    while (true) {
        const Rect starts = starts_of(place);
        Point at{std::max(place.start.x, starts.x), place.start.y};
        if (at.y < starts.y) {
            at = starts.origin();
        } else if (at.x >= starts.right()) {
            at = {starts.x, at.y + 1};
        }
        if (starts.contains(at)) {
            return {at, place.direction};
        }
        const std::size_t next = static_cast<std::size_t>(place.direction) + 1;
        place = {{}, all_directions[next % all_directions.size()]};
    }
}

int ScanOrder::distance(Placement origin, Placement place) const {
    const auto number = [this](Placement of) {
        return static_cast<int>(of.direction) * grid_.area() + of.start.y * grid_.width +
               of.start.x;
    };
    const int apart = number(place) - number(origin);
    return apart >= 0 ? apart : apart + static_cast<int>(all_directions.size()) * grid_.area();
}

} // namespace fanfold
