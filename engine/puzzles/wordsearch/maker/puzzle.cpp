#include "engine/puzzles/wordsearch/maker/puzzle.hpp"

#include "engine/puzzles/wordsearch/maker/filler.hpp"

namespace fanfold::maker {

Direction turned(Direction direction, Orientation orientation) {
    if (orientation == Orientation{}) {
        return direction;
    }
    const Point shown = orientation.shown_at(step(direction), {1, 1});
    return *std::ranges::find(all_directions, shown, step);
}

Puzzle puzzle_on(const Board& board, std::uint64_t seed) {
    const Orientation orientation = board.rules().orientation;
    const CellNumbers numbers = board.numbers();
    const Size size = board.mask().size();
    const auto shown = [&](int cell) { return orientation.shown_at(numbers.point(cell), size); };

    Puzzle puzzle{seed, Matrix<Letter>(orientation.shown_size(size))};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            puzzle.grid[orientation.shown_at({x, y}, size)] = board.letter(numbers.cell({x, y}));
        }
    }
    puzzle.places.resize(board.lexicon().words.size());
    for (int word = 0; word < board.lexicon().word_count(); ++word) {
        const Run run = board.run_of(word);
        const Direction direction = board.spot_of(word).direction;
        const int first = board.cell_in(run, runs_backwards(direction) ? run.length - 1 : 0);
        puzzle.places[word] = {shown(first), turned(direction, orientation)};
    }
    for (const int cell : message_cells(board)) {
        puzzle.message.push_back(shown(cell));
    }
    return puzzle;
}

} // namespace fanfold::maker
