#pragma once

#include "frontends/common/display/look.hpp"

namespace fanfold::display {

/// What a display does to a picture. With nothing set it gives plain pixels.
struct Optics {
    Phosphor phosphor = Phosphor::Colour;
    /// The picture comes through an aerial socket, which softens it and smears its colours.
    bool by_aerial = false;
    /// The least width and height of the beam's spot, in the machine's pixels.
    float spot = 0;
    /// How far the light rises on a line and falls between lines, as a share of its mean.
    float scan_lines = 0;
    /// The same, from one dot of the shadow mask to the next.
    float mask = 0;
    /// The share of the light that spreads in the glass.
    float glow = 0;
    /// How far the corners are drawn in, as a share of the way to the centre.
    float bulge = 0;

    friend bool operator==(const Optics&, const Optics&) = default;
};

/// That display, set as `look` asks.
Optics optics_for(DisplayKind kind, const Look& look);

} // namespace fanfold::display
