#pragma once

#include "engine/devices/screen.hpp"
#include "frontends/paper/cairo_handles.hpp"

namespace fanfold::display {

using Image = Matrix<Rgb>;

/// A cairo surface over the image's own pixels.
paper::CairoSurface surface_over(Image& image);

/// Throws Error, naming the path.
void save_png(const std::string& path, Image image);

} // namespace fanfold::display
