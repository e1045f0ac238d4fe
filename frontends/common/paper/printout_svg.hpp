#pragma once

#include "frontends/common/display/fonts.hpp"
#include "frontends/common/paper/exported_page.hpp"

namespace fanfold::paper {

/// Each holds a character's dots only once.
Bytes svg_of(const ExportedPage& laid, const Page& page);
Bytes svg_of(const ExportedStrip& strip, display::Fonts& fonts);

} // namespace fanfold::paper
