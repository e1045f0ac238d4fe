#pragma once

#include "engine/puzzles/making/watcher.hpp"
#include "engine/puzzles/wordsearch/maker/board.hpp"
#include "engine/puzzles/wordsearch/maker/puzzle.hpp"
#include "engine/puzzles/wordsearch/maker/recipe.hpp"

namespace fanfold::maker {

/// The effort of a search that makes only the first, cheap attempts.
constexpr int glance = 0;

/// Makes a fixed series of attempts at one size of grid, from the handsomest to the tightest,
/// and takes the first in the series that succeeds. So neither more threads nor more effort
/// changes a puzzle that was found with less.
std::optional<Puzzle> attempt_puzzle(Board& board, std::uint64_t seed, int effort, int threads,
                                     const Watcher& watcher);

} // namespace fanfold::maker
