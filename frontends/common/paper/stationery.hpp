#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/common/paper/shape.hpp"

namespace fanfold::paper {

constexpr Rgb desk_colour = 0x1B212C;
constexpr Rgb ribbon_colour = 0x0C0C1C;
constexpr double pica_points = 7.2;
/// The bare paper round the print on the 40-column roll.
constexpr double roll_margin = 18;

/// A page without its tractor strips, and where on it the first column and line are.
struct Sheet {
    double width = 0;
    double height = 0;
    double left = 0;
    double top = 0;
    /// The width of the strip that was on each side.
    double strip = 0;
};

/// A roll is torn off just after its last line.
Sheet sheet_of(Stock stock, const Page& page);

/// A blank sheet, with its strips, holes, perforations and bars, from its own top left corner.
/// They are in the order to be painted.
std::vector<Shape> stationery_of(const Sheet& sheet, bool green_bars);

/// How much of its ink a used ribbon gives to this strike, up to 1. It depends only on the place.
double ribbon_strength(const Strike& strike);

} // namespace fanfold::paper
