#pragma once

#include "engine/base/random.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

namespace fanfold::test {

/// From rows parted by spaces, with # for a black square. Each clue is its entry's name.
crossword::Crossword crossword_of(std::string_view rows);

/// The other way, with _ for a missing square and the first letter of a rebus.
std::string grid_text(const crossword::Crossword& puzzle);

/// Any pattern of blocks, with letters, title and clues drawn from `characters`.
crossword::Crossword random_crossword(Random& random, Size size, std::u32string_view characters);

/// The puzzle of tests/data/zx81/seven.p, as it was typed into the original.
crossword::Crossword seven();

} // namespace fanfold::test
