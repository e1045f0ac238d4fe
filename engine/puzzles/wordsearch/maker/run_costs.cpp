#include "engine/puzzles/wordsearch/maker/run_costs.hpp"

namespace fanfold::maker {

RunCosts::RunCosts(const Board& board)
    : board_(board), empty_(board.numbers().count() + 1), totals_(board.numbers().count()) {}

void RunCosts::survey() {
    for (const int cell : board_.cells()) {
        empty_[cell] = board_.is_spare(cell) ? 1 : 0;
    }
    const std::array<int, axis_count> weights{side_cost, corner_cost, side_cost, corner_cost};
    const CellNumbers numbers = board_.numbers();
    const std::uint8_t* const empty = empty_.data();
    for (const int cell : board_.cells()) {
        int alone = cell_cost;
#pragma GCC unroll 4
        for (int axis = 0; axis < axis_count; ++axis) {
            const int step = numbers.step(axis);
            alone += 2 * weights[axis] * (empty[cell - step] + empty[cell + step] - 1);
        }
        alone *= empty[cell];
#pragma GCC unroll 4
        for (int axis = 0; axis < axis_count; ++axis) {
            // Two cells that one word fills have no outline between them, though each counted it.
            const int previous = cell - numbers.step(axis);
            const int joint = 2 * weights[axis] * (empty[previous] & empty[cell]);
            const int before = totals_[previous][axis].after - joint;
            totals_[cell][axis] = {before, before + alone};
        }
    }
}

} // namespace fanfold::maker
