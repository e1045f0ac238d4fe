#pragma once

#include "engine/base/geometry.hpp"

#include <cmath>

namespace fanfold::display {

/// Where each pixel of a machine's picture falls on the curved face of a tube. Drawing and the
/// mouse both go by it, so they cannot disagree.
struct Glass {
    Rect area; ///< In the frame.
    Size picture;
    float bulge = 0;

    /// These go between pixels and places, which run from -1 at one edge to 1 at the other.
    static float place_of(int pixel, int count) {
        return static_cast<float>(2 * pixel + 1) / static_cast<float>(count) - 1;
    }
    static float pixels_to(float place, int count) {
        return (place + 1) * static_cast<float>(count) / 2;
    }

    /// A column of the glass at `across` takes in this much more than the picture's height.
    float reach_down(float across) const { return 1 + bulge * across * across; }
    /// The same for the width, along the picture's line at `down`. The shorter sides bow less.
    float reach_across(float down) const { return 1 + bulge * 0.75F * down * down; }

    /// The picture's pixel under one of the frame's. It may be outside the picture.
    Point in_picture(Point at) const {
        const float across = place_of(at.x - area.x, std::max(1, area.width));
        const float down = place_of(at.y - area.y, std::max(1, area.height)) * reach_down(across);
        return pixel_at(across * reach_across(down), down, picture);
    }
    Point in_frame(Point pixel) const {
        const float down = place_of(pixel.y, picture.height);
        const float across = place_of(pixel.x, picture.width) / reach_across(down);
        return area.origin() + pixel_at(across, down / reach_down(across), area.size());
    }

    friend bool operator==(const Glass&, const Glass&) = default;

private:
    static Point pixel_at(float across, float down, Size size) {
        return {static_cast<int>(std::floor(pixels_to(across, size.width))),
                static_cast<int>(std::floor(pixels_to(down, size.height)))};
    }
};

} // namespace fanfold::display
