#pragma once

#include "frontends/common/desk/surface.hpp"

namespace fanfold::frame {

/// What a frame is shown on.
struct Viewport {
    Size size;
    /// Pixels for each of a desktop's, where they are much finer.
    int density = 1;
    /// A phone's has no room for the screen and the paper side by side.
    bool is_small = false;
};

/// Where the window's parts are, in pixels. A part that is not shown is empty.
struct Layout {
    Layout() = default;
    Layout(const desk::Scene& scene, const Viewport& viewport);

    /// The whole letters that fit in `area`.
    Size cells_in(Rect area) const {
        return {area.width / letter.width, area.height / letter.height};
    }

    Size letter;
    Rect monitor;
    Rect captions;
    Rect keyboard;
    Rect listing;
    Rect paper;
    Rect originals_paper;
    Rect tools;
    Rect status;

    friend bool operator==(const Layout&, const Layout&) = default;
};

} // namespace fanfold::frame
