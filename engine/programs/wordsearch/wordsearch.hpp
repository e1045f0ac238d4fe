#pragma once

#include "engine/programs/program.hpp"

namespace fanfold::wordsearch {

/// WordSearch, Craig Lever, 1994. See roms_notes/wordsearch.md.
Program program();

} // namespace fanfold::wordsearch
