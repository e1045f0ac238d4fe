#pragma once

#include "frontends/print/typeset/puzzle_page.hpp"

namespace fanfold::print::typeset {

/// Tiles `room` with the keys' figures, each under its title, in whichever rows show them largest.
/// Returns the smallest cell of any grid, in points.
double draw_answers(Pen& pen, std::span<const PuzzlePage> keys, Box room, double caption_size);

} // namespace fanfold::print::typeset
