#pragma once

#include "frontends/common/display/fonts.hpp"
#include "frontends/common/paper/exported_page.hpp"
#include "frontends/print/page_writer.hpp"

// The ZX Printer's paper, as pages.
namespace fanfold::print {

void write_strip(PageWriter& writer, const paper::ExportedStrip& strip, display::Fonts& fonts);

} // namespace fanfold::print
