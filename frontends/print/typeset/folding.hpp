#pragma once

#include "frontends/print/page_writer.hpp"

namespace fanfold::print::typeset {

/// The side on which a folded booklet has its spine.
enum class Spine { None, Left, Right };

/// Writes the pages two to a side, so that the sheets, printed on both sides, stacked and folded
/// once, read in order. Blank pages at the end make up a multiple of four.
void write_folded(PageWriter& writer, std::span<const CairoSurface> pages, PageSize size,
                  Spine spine);

} // namespace fanfold::print::typeset
