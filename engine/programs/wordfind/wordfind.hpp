#pragma once

#include "engine/programs/program.hpp"

namespace fanfold::wordfind {

/// WORD FIND, Matthew Ratcliff, Antic, January 1984. See roms_notes/wordfind.md.
Program program();

} // namespace fanfold::wordfind
