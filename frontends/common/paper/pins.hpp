#pragma once

#include "engine/base/geometry.hpp"
#include "engine/devices/printer.hpp"

#include <vector>

namespace fanfold::paper {

/// A character cell is this many half-dot positions wide at any pitch.
constexpr int positions_per_cell = 12;

/// Where the pins fire for `c`: x in half-dot positions, y in pins from the top one. Accents
/// and box lines reach a little above and below the nine. An unknown character is an empty box.
std::vector<Point> pins_of(char32_t c);

/// Whether the printer's type has `c`.
bool has_pins(char32_t c);

/// A message about the characters on the paper that the type lacks, if there are any.
std::vector<std::string> missing_type(const Printer& printer);

} // namespace fanfold::paper
