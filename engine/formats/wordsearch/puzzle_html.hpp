#pragma once

#include "engine/formats/wordsearch/handout.hpp"

// A web page that needs no other file: its opening, any number of puzzles, and its ending.
namespace fanfold::maker {

std::string puzzle_html(const Lexicon& lexicon, const Puzzle& puzzle,
                        const Presentation& presentation);

} // namespace fanfold::maker
