#pragma once

#include "engine/puzzles/wordsearch/maker/board.hpp"

namespace fanfold::maker {

/// The ends of a shape's arms, and its corners, sharpest first. A whole rectangle has none.
std::vector<Point> tips_of(const Mask& mask);

/// Moves a word to each tip that has none near it, where one fits. Every word must be on the
/// board, and the directions are used no less evenly afterwards. It may leave a stray.
void reach_into_arms(Board& board, Random& random);

} // namespace fanfold::maker
