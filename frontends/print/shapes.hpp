#pragma once

#include "frontends/common/paper/shape.hpp"
#include "frontends/print/cairo_handles.hpp"

#include <span>

namespace fanfold::print {

/// Adds a shape to the path.
void trace(cairo_t* canvas, const paper::Shape& shape);
void draw_shapes(cairo_t* canvas, std::span<const paper::Shape> shapes);

} // namespace fanfold::print
