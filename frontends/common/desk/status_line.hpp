#pragma once

#include "frontends/common/desk/surface.hpp"

namespace fanfold::desk {

/// One row: the message, shortened in the middle if need be, and the keys.
Bar status_line(const Scene& scene, int columns);

/// The paper's tools, on as many rows as they need.
Bar tool_bar(const Scene& scene, int columns);

/// Above a port and the listing that runs beside it: which is which, and how many cells differ.
Bar captions(const Screen& port, int columns);
/// Over two papers: the verdict, the difference in hand, and their titles.
Bar heading_of(const PaperPair& pair, int columns);

} // namespace fanfold::desk
