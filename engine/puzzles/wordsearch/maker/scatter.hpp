#pragma once

#include "engine/puzzles/wordsearch/maker/board.hpp"

namespace fanfold::maker {

enum class Dealing {
    Strict,  ///< The directions get equal shares, of the words that they are long enough for.
    Lenient, ///< A word takes a more used direction rather than be left out.
};

/// Deals the words out over a board that has room for them, and fills it. This is quick, and
/// gives up after a few tries.
bool scatter(Board& board, Dealing dealing, Random& random);

} // namespace fanfold::maker
