#pragma once

#include "engine/puzzles/making/watcher.hpp"
#include "engine/puzzles/wordsearch/maker/lexicon.hpp"
#include "engine/puzzles/wordsearch/maker/puzzle.hpp"
#include "engine/puzzles/wordsearch/maker/recipe.hpp"

namespace fanfold::maker {

/// Puzzles whose seeds count up from the first, so that any one can be made again alone.
struct Series {
    std::uint64_t first_seed = 0;
    std::int64_t count = 1;
    int threads = 1;
};

/// Hands the puzzles to `deliver` in order, on this thread, holding only a batch at a time.
/// Returns how many there were, which is too few only if the watcher stopped it.
std::int64_t make_series(const Lexicon& lexicon, const Recipe& recipe, Series series,
                         const Watcher& watcher, const std::function<void(const Puzzle&)>& deliver);

} // namespace fanfold::maker
