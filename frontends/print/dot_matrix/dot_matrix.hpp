#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/print/cairo_handles.hpp"

#include <span>

namespace fanfold::print {

enum class Ribbon { New, Used };

/// Inks a page as round dots. The canvas is in points, with the first column and the top of the
/// form at its origin.
void draw_strikes(cairo_t* canvas, const Page& page, Ribbon ribbon);
/// One line of the built-in type, in one width and style and in the canvas's own colour. In a PDF
/// it is also searchable text.
void draw_strikes(cairo_t* canvas, std::span<const Strike> strikes);

} // namespace fanfold::print
