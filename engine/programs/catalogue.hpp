#pragma once

#include "engine/programs/program.hpp"

// The programs that catalogue.cpp lists. roms_notes has a page for each.
namespace fanfold {

namespace crossword {
/// Crossword, C. J. Jones, 1982.
Program program();
} // namespace crossword
namespace crypsrch {
/// CRYPT-O-SEARCH 3.0, Castle Oaks Computer Services, 1993.
Program program();
} // namespace crypsrch
namespace wordfind {
/// WORD FIND, Matthew Ratcliff, Antic, January 1984.
Program program();
} // namespace wordfind
namespace wordsearch {
/// WordSearch, Craig Lever, 1994.
Program program();
} // namespace wordsearch
namespace zx81 {
/// Sinclair BASIC itself.
Program program();
} // namespace zx81
namespace printer {
/// The printer on its own, for an emulator to print to.
Program program();
} // namespace printer
namespace maze_editor {
/// MAZED! with --edit, and with the editor in its menu. The door is built without this folder.
Program mazed_with_editor();
} // namespace maze_editor

} // namespace fanfold
