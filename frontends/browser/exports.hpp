#pragma once

#include "frontends/common/display/fonts.hpp"
#include "frontends/common/display/image.hpp"
#include "frontends/common/run/page_files.hpp"

namespace fanfold::browser {

Bytes png_of(const display::Image& image);
PageExporter exporter_with(display::Fonts& fonts);

} // namespace fanfold::browser
