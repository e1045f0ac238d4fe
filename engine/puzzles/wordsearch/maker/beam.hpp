#pragma once

#include "engine/puzzles/wordsearch/maker/board.hpp"

#include <functional>

namespace fanfold::maker {

/// Roughly the work that `build_by_beam` does for each unit of width.
std::int64_t work_of_a_beam(const Board& board);

/// Clears the board and places as many words as it can, a word at a time. It follows the `width`
/// best grids at once, and judges them by the cells that they use and by how few crannies they
/// leave, since room is of use only while it is in one piece. Asks `give_up` often.
void build_by_beam(Board& board, int width, Random& random, const std::function<bool()>& give_up);

} // namespace fanfold::maker
