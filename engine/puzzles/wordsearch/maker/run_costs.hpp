#pragma once

#include "engine/puzzles/wordsearch/maker/board.hpp"

namespace fanfold::maker {

/// What it costs to lay a word on any run of a board: so much for each cell that it fills, and so
/// much for lengthening the outline of the room that is left. Shortening the outline is a gain.
class RunCosts {
public:
    static constexpr int cell_cost = 128;
    // The outline runs between each empty cell and each of its eight neighbours that is not empty.
    static constexpr int side_cost = 7;
    static constexpr int corner_cost = 11;

    explicit RunCosts(const Board& board);

    /// Must be called after the board changes.
    void survey();

    int cost(Run run) const {
        const int last = board_.cell_in(run, run.length - 1);
        return totals_[last][run.axis].after - totals_[run.cell][run.axis].before;
    }

private:
    /// Running totals along a line, so that a run's cost is one subtraction.
    struct Totals {
        int before;
        int after;
    };

    const Board& board_;
    std::vector<std::uint8_t> empty_; ///< By cell.
    std::vector<std::array<Totals, axis_count>> totals_;
};

} // namespace fanfold::maker
