#pragma once

#include "frontends/print/typeset/puzzle_page.hpp"

// Figures that are not puzzles. These throw Error.
namespace fanfold::print::typeset {

constexpr std::size_t picture_file_limit = 16 * mebibyte;

/// From a PNG.
Figure picture_figure(ByteView png);
/// The ink of each page that has any, at one scale.
std::vector<Figure> printout_figures(const Paper& paper);

} // namespace fanfold::print::typeset
