#pragma once

#include "engine/puzzles/wordsearch/maker/shape.hpp"

namespace fanfold::maker {

constexpr int side_limit = 600;

enum class Sizing {
    Comfortable, ///< Room for every direction, and for enough filler to hide the words.
    Exact,
    Smallest,
};

/// All that decides a puzzle, besides its words and its seed.
struct Recipe {
    Sizing sizing = Sizing::Comfortable;
    Size size{1, 1}; ///< Unless the sizing is exact, this gives only the proportions.
    Shape shape = rectangle;
    Rules rules;
    int effort = 1; ///< Multiplies the work that is spent on a size before giving up.
};

} // namespace fanfold::maker
