#pragma once

#include "engine/puzzles/wordsearch/maker/board.hpp"

namespace fanfold::maker {

enum class Dealing {
    Strict,  ///< Each word takes one of the least used directions that are long enough for it.
    Lenient, ///< It takes a more used one rather than be left out.
};

/// Deals the words out over a board that has room for them, and fills it. This is quick, and
/// gives up after a few tries.
bool scatter(Board& board, Dealing dealing, Random& random);

} // namespace fanfold::maker
