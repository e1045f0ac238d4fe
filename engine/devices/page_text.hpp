#pragma once

#include "engine/devices/paper.hpp"

namespace fanfold {

/// Strikes as the lines of `page_lines`, and where in those each one went.
struct PageText {
    /// Up to the last with a strike of any kind.
    std::vector<std::u32string> lines;
    /// For each strike. Graphics and bare underlines count in columns of pica.
    std::vector<std::size_t> columns;
};

PageText text_of(std::span<const Strike> strikes);

/// Whether it shows in the text: a character, or the ZX Printer's inverse space.
bool is_written(const Strike& strike);

bool has_graphics(const Paper& paper);

} // namespace fanfold
