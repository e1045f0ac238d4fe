#pragma once

#include "engine/machines/atari/display_list.hpp"

// The pixels that the two video chips make of a mode line.

namespace fanfold::atari {

struct Pixel {
    Byte colour = 0;     ///< As in a colour register.
    bool is_set = false; ///< Otherwise it is background.
};

/// As narrow as GRAPHICS 8's, across the widest playfield.
using ScanLine = std::array<Pixel, 384>;

/// What is shown where there is no playfield.
Byte border_of(const Memory& memory);
/// `row` counts from the top of the mode line.
ScanLine scan_line(const Memory& memory, const ModeLine& line, int row);

} // namespace fanfold::atari
