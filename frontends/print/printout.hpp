#pragma once

#include "engine/devices/printer.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/print/page_writer.hpp"

namespace fanfold::print {

/// The printer's pages as files, or one blank page if it has none. It is a PageExporter.
std::vector<Bytes> export_pages(const Paper& paper, PageFormat format);
/// The same, with the ZX Printer's characters taken from `fonts`, which must outlast it.
PageExporter exporter_with(display::Fonts& fonts);

} // namespace fanfold::print
