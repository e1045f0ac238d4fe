#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/paper.hpp"

#include <optional>

namespace fanfold::fx {

/// The dots that ESC * prints in this mode, or nothing if no printer had it. Those for 24 or 48
/// pins keep their true height, in rows as fine as the platen's steps.
std::optional<Pattern> bit_image(int mode, ByteView data);

/// The same for ESC ^, which has a second byte in each column for the ninth pin.
std::optional<Pattern> nine_pin_image(int mode, ByteView data);

/// A character for ESC &: its attribute byte, and then its eleven columns.
Pattern defined_character(ByteView data);

} // namespace fanfold::fx
