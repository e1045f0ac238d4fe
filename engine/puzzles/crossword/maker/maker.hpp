#pragma once

#include "engine/puzzles/crossword/crossword.hpp"
#include "engine/puzzles/crossword/maker/answers.hpp"
#include "engine/puzzles/making/watcher.hpp"

#include <optional>

namespace fanfold::crossword {

enum class Sizing {
    Compact, ///< As small as a moment's search can make it.
    Exact,
    Smallest,
};

/// All that decides a crossword, besides its words and its seed.
struct Plan {
    Sizing sizing = Sizing::Compact;
    Size size;      ///< Only for exact sizing.
    int effort = 1; ///< Multiplies the work that is spent before giving up.
    /// Keep to the size of the ZX81's grid, and to the number of answers that its program holds.
    bool for_zx81 = false;
};

/// Lays out every answer in one connected grid, in which each run of letters is one of them. The
/// puzzle has their clues, and no title. Throws Error, naming the words that would not join.
/// When the watcher stops it, returns the best so far, if there is one.
std::optional<Crossword> make_crossword(const Answers& answers, const Plan& plan,
                                        std::uint64_t seed, const maker::Watcher& watcher = {});

} // namespace fanfold::crossword
