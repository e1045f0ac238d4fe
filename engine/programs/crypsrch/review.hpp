#pragma once

#include "engine/machines/dos/console.hpp"
#include "engine/programs/crypsrch/words.hpp"

// The two things that are shown for approval: the list of words, and the grid.
namespace fanfold::crypsrch {

/// Numbered, with a star before each word that an X keeps apart.
void show_words(dos::Console& console, const std::vector<Word>& words);
/// On a panel, with as much of a margin as the screen has room for.
void show_grid(dos::Console& console, const Grid& grid);

} // namespace fanfold::crypsrch
