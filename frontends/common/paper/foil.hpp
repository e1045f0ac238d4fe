#pragma once

#include "engine/devices/paper.hpp"
#include "engine/formats/glyphs/glyph_sheet.hpp"
#include "frontends/common/paper/shape.hpp"

// The ZX Printer's paper. The origin is the top left of the first character.
namespace fanfold::paper {

/// The paper is 100 mm wide.
constexpr double silver_width = 283.5;
constexpr double silver_margin = (silver_width - silver::columns * silver::cell_width.points()) / 2;
/// The bare paper between a torn edge and the nearest row.
constexpr double silver_lead = 18;
/// The layer that shows where the aluminium has gone.
constexpr Rgb backing_colour = 0x111114;
/// A torn edge has the shape of the printer's teeth.
constexpr int half_teeth = 90;
constexpr double tooth_depth = 2.6;
constexpr int dots_a_side = 8;

/// Rows from `first` up to but not including `end`.
struct SilverStrip {
    int first = 0;
    int end = 0;
};

/// The roll in lengths that fit a sheet of Letter or A4, torn at a blank row where one is near.
std::vector<SilverStrip> strips_of(const Paper& paper);

/// The foil's colour at even steps from its left edge to its right.
std::vector<Rgb> foil_sheen();

/// What the sparks burn for a character. These are in dots, not points.
std::vector<Shape> burns_of(const Glyph& glyph, bool inverse);

} // namespace fanfold::paper
