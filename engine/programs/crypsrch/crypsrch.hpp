#pragma once

#include "engine/programs/program.hpp"

namespace fanfold::crypsrch {

/// CRYPT-O-SEARCH 3.0, Castle Oaks Computer Services, 1993. See roms_notes/crypsrch.md.
Program program();

} // namespace fanfold::crypsrch
