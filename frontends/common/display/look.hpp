#pragma once

#include "engine/devices/screen.hpp"

namespace fanfold::display {

enum class Phosphor { Colour, Green, Amber };

/// How the user wants a machine's picture shown.
struct Look {
    bool scan_lines = false;
    bool glow = false;
    Phosphor phosphor = Phosphor::Colour;
    /// Every pixel the same size, at the cost of an exact 4:3.
    bool whole_pixels = false;
    bool curved = false;
    /// On the machine's own television or monitor. Plain pixels have no lines, glow or curve.
    bool period = false;

    friend bool operator==(const Look&, const Look&) = default;
};

constexpr Look every_effect{.scan_lines = true, .glow = true, .curved = true, .period = true};

constexpr Rgb on_phosphor(Rgb colour, Phosphor phosphor) {
    if (phosphor == Phosphor::Colour) {
        return colour;
    }
    const Rgb tint = phosphor == Phosphor::Green ? 0x41FF62 : 0xFFB41E;
    const Rgb light =
        (77 * (colour >> 16 & 0xFF) + 150 * (colour >> 8 & 0xFF) + 30 * (colour & 0xFF)) >> 8;
    return ((tint & 0xFF00FF) * light >> 8 & 0xFF00FF) | ((tint & 0xFF00) * light >> 8 & 0xFF00);
}

} // namespace fanfold::display
