#pragma once

#include "frontends/common/desk/surface.hpp"

namespace fanfold::frame {

/// Where the window's parts are, in pixels. A part that is not shown is empty.
struct Layout {
    Layout() = default;
    Layout(const desk::Scene& scene, Size size);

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
