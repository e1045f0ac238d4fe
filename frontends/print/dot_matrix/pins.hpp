#pragma once

#include "frontends/common/paper/pins.hpp"

// The printer's type, for pages that are set in it.
namespace fanfold::print {

using paper::has_pins;
using paper::pins_of;
using paper::positions_per_cell;

} // namespace fanfold::print
