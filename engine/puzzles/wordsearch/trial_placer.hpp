#pragma once

#include "engine/puzzles/wordsearch/grid.hpp"

#include <span>

// WORD FIND's strategy: try random directions and starts until one fits or patience runs out.
namespace fanfold {

/// The grid fills as the list goes on, so later words get more tries. `word_number` is from 1.
constexpr int tries_allowed(int word_number) {
    return 250 + 50 * word_number;
}

/// A direction, then a start anywhere in the grid, whether or not a word has room there.
Placement random_placement(Size size, std::span<const Direction> directions, Random& random);

/// Writes `word` at the first of `tries` random places where it fits.
std::optional<Placement> place_by_trial(Grid& grid, std::u32string_view word,
                                        std::span<const Direction> directions, int tries,
                                        Random& random);

} // namespace fanfold
