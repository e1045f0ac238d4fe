#include "engine/puzzles/wordsearch/maker/filler.hpp"

namespace fanfold::maker {
namespace {

/// Gives a cell a letter that is part of no stray, if the filler has one.
bool redraw(Board& board, int cell, Random& random) {
    constexpr int max_draws = 100;
    const Letter before = board.letter(cell);
    for (int draw = 0; draw < max_draws; ++draw) {
        board.set_filler(cell, random.pick(board.lexicon().filler));
        if (!board.has_stray_through(cell)) {
            return true;
        }
    }
    board.set_filler(cell, before);
    return false;
}

bool mend(Board& board, Run stray, std::span<const int> reserved, Random& random) {
    for (int along = stray.length - 1; along >= 0; --along) {
        const int cell = board.cell_in(stray, along);
        if (board.is_spare(cell) && !std::ranges::binary_search(reserved, cell) &&
            redraw(board, cell, random)) {
            return true;
        }
    }
    return false;
}

/// Mending a stray can uncover a shorter one that ends at the same cell, which takes another
/// look. This ends because a redrawn cell makes no new stray.
bool mend_strays(Board& board, std::span<const int> reserved, Random& random) {
    for (;;) {
        const std::span<const Run> strays = board.strays();
        for (const Run stray : strays) {
            if (board.is_stray(stray) && !mend(board, stray, reserved, random)) {
                return false;
            }
        }
        if (std::ranges::none_of(strays, [&](Run run) { return board.has_stray_across(run); })) {
            return true;
        }
    }
}

} // namespace

std::vector<int> message_cells(const Board& board) {
    const std::size_t length = board.lexicon().message.size();
    const Orientation orientation = board.rules().orientation;
    const Size size = board.mask().size();
    const Size shown = orientation.shown_size(size);
    std::vector<int> cells;
    for (int index = 0; index < shown.area() && cells.size() < length; ++index) {
        const int along = index % shown.width;
        const int x = board.lexicon().message_runs_leftwards ? shown.width - 1 - along : along;
        const Point at = orientation.source_of({x, index / shown.width}, size);
        if (board.mask()[at] != 0 && board.is_spare(board.numbers().cell(at))) {
            cells.push_back(board.numbers().cell(at));
        }
    }
    return cells;
}

bool fill_spare_cells(Board& board, Random& random) {
    const Lexicon& lexicon = board.lexicon();
    if (board.spare_cells() < std::ssize(lexicon.message)) {
        return false;
    }
    for (const int cell : board.cells()) {
        // Drawing for every cell is quicker than a branch that cannot be predicted.
        const std::array letters{board.letter(cell), random.pick(lexicon.filler)};
        board.set_filler(cell, letters[board.is_spare(cell) ? 1 : 0]);
    }
    std::vector<int> reserved = message_cells(board);
    for (std::size_t at = 0; at < reserved.size(); ++at) {
        board.set_filler(reserved[at], lexicon.message[at]);
    }
    std::ranges::sort(reserved);
    if (mend_strays(board, reserved, random)) {
        return true;
    }
    board.erase_filler();
    return false;
}

} // namespace fanfold::maker
