#pragma once

#include "engine/formats/printout/page_files.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/common/display/image.hpp"

namespace fanfold::browser {

Bytes png_of(const display::Image& image);
PageExporter exporter_with(display::Fonts& fonts);

} // namespace fanfold::browser
