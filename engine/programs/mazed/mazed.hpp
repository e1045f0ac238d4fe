#pragma once

#include "engine/programs/program.hpp"

namespace fanfold::mazed {

/// MAZED! Beta 1.0, Alfonso Hermida, 1991. See roms_notes/mazed.md.
Program program();

} // namespace fanfold::mazed
