#pragma once

#include "engine/programs/program.hpp"

namespace fanfold::crossword {

/// Crossword, C. J. Jones, 1982. See roms_notes/crossword.md.
Program program();

} // namespace fanfold::crossword
