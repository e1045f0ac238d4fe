#pragma once

#include "engine/formats/printout/page_files.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/common/display/image.hpp"

namespace fanfold::paper {

using PngEncoder = std::function<Bytes(display::Image)>;

/// The printer's pages as files, or one blank page if it has none. It throws Error if that would be
/// more than `max_files`. The ZX Printer's characters come from `fonts`, which must outlast it.
PageExporter page_exporter(display::Fonts& fonts, PngEncoder encode, std::size_t max_files);

} // namespace fanfold::paper
