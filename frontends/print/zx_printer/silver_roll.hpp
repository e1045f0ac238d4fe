#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/common/paper/foil.hpp"
#include "frontends/print/page_writer.hpp"

// The ZX Printer's paper, as pages.
namespace fanfold::print {

void write_strip(PageWriter& writer, const Paper& paper, paper::SilverStrip strip,
                 display::Fonts& fonts);

} // namespace fanfold::print
