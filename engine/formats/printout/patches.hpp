#pragma once

#include "engine/base/geometry.hpp"
#include "engine/formats/printout/capture.hpp"

// What to colour on the paper that `printed` gives, to show a difference.
namespace fanfold::printout {

struct Patch {
    int page = 0;
    /// In steps of the head and the platen, from the first column's top.
    Rect area;
};

Patch patch_over(const Line& line);
/// That many blank lines, or for none a thin rule.
Patch patch_above(const Line& line, std::size_t lines);
/// `columns` are in order.
std::vector<Patch> patches_of_columns(const Line& line, std::span<const std::size_t> columns);
/// Where either row has a dot that the other lacks, or all of it if they only lie at other heights.
void add_patches_of_dots(const Line& row, const Line& other, std::vector<Patch>& patches);

} // namespace fanfold::printout
