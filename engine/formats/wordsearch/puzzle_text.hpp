#pragma once

#include "engine/formats/wordsearch/handout.hpp"

namespace fanfold::maker {

/// The puzzle, its key or both as plain UTF-8 for a fixed-width font.
std::string puzzle_text(const Lexicon& lexicon, const Puzzle& puzzle,
                        const Presentation& presentation);

} // namespace fanfold::maker
