#pragma once

#include "engine/formats/language/language.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

// A crossword as plain text, for a terminal, a message or any printer. Bars and circles are not
// shown.
namespace fanfold::crossword {

/// The title, the numbered squares and the clues.
std::string puzzle_text(const Crossword& puzzle, const Language& language);
/// The letters, with a dot for each unused square.
std::string key_text(const Crossword& puzzle, const Language& language);

} // namespace fanfold::crossword
