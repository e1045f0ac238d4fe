#pragma once

#include "engine/puzzles/wordsearch/maker/shape.hpp"

namespace fanfold::maker {

constexpr int side_limit = 600;
constexpr int effort_limit = 1000;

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

/// How a long search is followed and stopped. Any thread may call these.
struct Watcher {
    std::function<bool()> wants_stop = [] { return false; };
    /// A size is being tried, and this much of the work allowed for it has gone.
    std::function<void(Size, int percent)> trying = [](Size, int) {};
};

} // namespace fanfold::maker
