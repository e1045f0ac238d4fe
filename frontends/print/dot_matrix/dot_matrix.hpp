#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/print/cairo_handles.hpp"

#include <span>

namespace fanfold::print {

/// A new one is the canvas's own colour.
enum class Ribbon { New, Used };

/// Inks a page as round dots. The canvas is in points, with the first column and the top of the
/// form at its origin. In a PDF the characters are also searchable text.
void draw_strikes(cairo_t* canvas, const Page& page, Ribbon ribbon);
/// The same for the built-in type alone, from a new ribbon.
void draw_strikes(cairo_t* canvas, std::span<const Strike> strikes);

} // namespace fanfold::print
