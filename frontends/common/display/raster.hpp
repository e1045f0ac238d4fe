#pragma once

#include "frontends/common/display/fonts.hpp"
#include "frontends/common/display/image.hpp"
#include "frontends/common/display/stripes.hpp"

namespace fanfold::display {

/// The size of a machine's picture in its own pixels, with its border.
Size raster_size(const VideoMode& mode);

/// Draws the picture that the machine would send to its monitor, reusing `image` if it can.
void rasterise(const Screen& screen, Fonts& fonts, bool cursor_lit, Image& image);

/// The same for a tape's signal, which fills the border too.
void rasterise(const Stripes& stripes, const VideoMode& mode, Image& image);

/// Adds the screen's own mouse pointer, if it has one, with its tip at a pixel of the picture.
void draw_pointer(const Screen& screen, Point pixel, Image& image);

/// Where some cells fall when the picture fills `area` and is flat.
Rect area_of_cells(const VideoMode& mode, Rect area, Rect cells);

/// A mouse action at a pixel of the picture, or outside it, as the program should hear of it.
Event mouse_event(const Screen& screen, char32_t action, Point pixel);

} // namespace fanfold::display
