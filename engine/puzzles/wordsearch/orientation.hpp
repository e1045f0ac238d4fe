#pragma once

#include "engine/base/geometry.hpp"

namespace fanfold {

/// One of the eight ways to turn or flip a grid: mirror it first, then swap its axes.
struct Orientation {
    bool mirror_x = false;
    bool mirror_y = false;
    bool transpose = false;

    constexpr Size shown_size(Size grid) const {
        return transpose ? Size{grid.height, grid.width} : grid;
    }
    /// Where a cell of the grid is shown, and the reverse.
    constexpr Point shown_at(Point cell, Size grid) const { return swapped(mirrored(cell, grid)); }
    constexpr Point source_of(Point shown, Size grid) const {
        return mirrored(swapped(shown), grid);
    }
    friend constexpr bool operator==(Orientation, Orientation) = default;

private:
    constexpr Point swapped(Point at) const { return transpose ? Point{at.y, at.x} : at; }
    constexpr Point mirrored(Point at, Size grid) const {
        return {mirror_x ? grid.width - 1 - at.x : at.x, mirror_y ? grid.height - 1 - at.y : at.y};
    }
};

} // namespace fanfold
