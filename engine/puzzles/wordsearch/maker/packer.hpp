#pragma once

#include "engine/puzzles/wordsearch/maker/board.hpp"

#include <functional>

namespace fanfold::maker {

/// How far the packer may stray from using the allowed directions evenly.
enum class Balance { Even, Loose, None };

struct PackingPlan {
    std::int64_t work = 0; ///< In the units of Board::work.
    Balance balance = Balance::None;
    /// Start from the best grid of a beam search this wide, which ignores the balance and takes
    /// part of the work. Otherwise start from a quick grid.
    int beam_width = 0;
};

struct PackingResult {
    bool complete = false;
    int min_missing_letters = 0; ///< How near it came.
    /// The words did fit, but no filler would go between them without spelling one again.
    bool unfillable = false;
};

/// Fits every word into a tight board and fills it, or runs out of work. Asks `give_up` often.
PackingResult pack(Board& board, PackingPlan plan, Random& random,
                   const std::function<bool()>& give_up);

} // namespace fanfold::maker
