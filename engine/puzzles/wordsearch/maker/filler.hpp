#pragma once

#include "engine/puzzles/wordsearch/maker/board.hpp"

namespace fanfold::maker {

/// The spare cells that take the message: the first in the reading order of the turned grid.
std::vector<int> message_cells(const Board& board);

/// Writes the message into the first spare cells and filler into the rest, so that the board has
/// no stray. If that cannot be done, leaves the spare cells empty and returns false.
bool fill_spare_cells(Board& board, Random& random);

} // namespace fanfold::maker
