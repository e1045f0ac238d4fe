#pragma once

#include "frontends/common/display/beam.hpp"
#include "frontends/common/display/glass.hpp"
#include "frontends/common/display/shades.hpp"

namespace fanfold::display {

/// Stretches a machine's picture over part of a frame. Each pixel there is the mean of the light
/// that it covers, and scan lines and the mask only move light about, so the picture is as bright
/// at one size as at another.
class Tube {
public:
    /// Redraws what differs from last time, and returns the parts of `frame` that changed.
    std::vector<Rect> draw(const Image& picture, const Optics& optics, Image& frame, Rect area);
    /// The frame has been drawn over.
    void forget() { picture_ = {}; }

    const Glass& glass() const { return glass_; }

private:
    /// Some pixels of a row, over which the curve is taken as level.
    struct Run {
        int length;
        float line; ///< How far down the picture it looks.
    };

    void plan_runs();
    std::vector<Rect> take_changes(const Image& picture);
    Rect on_glass(Rect part) const;
    void widen_line(int y);
    void draw_row(int y, int left, int right, Rgb* pixels) const;
    void shade_rim(std::span<std::uint16_t> lights, Point first) const;

    Image picture_;
    Optics optics_;
    Glass glass_;
    Beam beam_;
    Shades shades_;
    /// For each row of the glass, from left to right.
    std::vector<std::vector<Run>> runs_;
    std::vector<std::uint64_t> steps_;
    /// Each of the machine's lines, at the width that it has on the glass, in steps of light.
    Matrix<std::uint16_t> widened_;
};

} // namespace fanfold::display
