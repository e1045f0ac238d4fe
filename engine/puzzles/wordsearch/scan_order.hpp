#pragma once

#include "engine/puzzles/wordsearch/grid.hpp"

#include <bitset>

namespace fanfold {

/// Bit n stands for all_directions[n].
using DirectionBits = std::bitset<all_directions.size()>;

/// The places where a word of some length lies wholly on the grid, as a ring: along a row, down
/// the rows, then on to the top left of the next direction.
class ScanOrder {
public:
    ScanOrder(Size grid, int length, DirectionBits directions);

    int count() const { return count_; }
    bool contains(Placement place) const { return starts_of(place).contains(place.start); }

    /// `place` itself may be off the ring, which must not be empty.
    Placement at_or_after(Placement place) const;
    Placement after(Placement place) const {
        ++place.start.x;
        return contains(place) ? place : at_or_after(place);
    }

    /// Grows along the ring, from 0 at `origin`. It skips numbers.
    int distance(Placement origin, Placement place) const;

private:
    Rect starts_of(Placement place) const {
        return starts_[static_cast<std::size_t>(place.direction)];
    }

    Size grid_;
    std::array<Rect, all_directions.size()> starts_{};
    int count_ = 0;
};

} // namespace fanfold
