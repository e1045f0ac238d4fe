#pragma once

#include "frontends/common/display/raster.hpp"
#include "frontends/common/display/tube.hpp"

namespace fanfold::display {

/// What is in a picture besides the screen.
struct FrameOverlay {
    bool cursor_lit = true;
    /// Where the mouse is in the frame, for a machine that draws its own pointer.
    std::optional<Point> pointer;
    /// Shown in place of the screen.
    const Stripes* stripes = nullptr;
};

/// Shows a screen, with any inset and any original beside it, in the middle of part of a frame.
class Monitor {
public:
    explicit Monitor(Fonts& fonts) : fonts_(fonts) {}

    /// Returns the part of `frame` that changed since last time.
    Rect draw(const Screen& screen, const Look& look, const FrameOverlay& overlay, Image& frame,
              Rect room);
    /// The frame has been drawn over.
    void forget() {
        room_ = {};
        second_.reset();
    }

    /// Where the picture was last drawn.
    Rect area() const { return area_; }
    const Glass& glass() const { return tube_.glass(); }

private:
    Rect draw_one(const Screen& screen, std::span<const Point> marks, const Look& look,
                  const FrameOverlay& overlay, Image& frame, Rect room);

    Fonts& fonts_;
    Image picture_;
    Image inset_picture_;
    Tube tube_;
    Tube inset_tube_;
    Rect room_;
    Rect area_;
    Rect inset_area_;
    std::unique_ptr<Monitor> second_;
};

/// The screen alone, at 1280 by 960.
Image screenshot(const Screen& screen, Fonts& fonts, const Look& look = {});

} // namespace fanfold::display
