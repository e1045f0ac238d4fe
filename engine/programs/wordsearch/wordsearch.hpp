#pragma once

#include "engine/programs/program.hpp"

namespace fanfold::wordsearch {

/// Craig Lever's WordSearch, for the Amiga's Workbench.
Program program();

} // namespace fanfold::wordsearch
