#pragma once

#include "engine/puzzles/wordsearch/grid.hpp"
#include "engine/puzzles/wordsearch/maker/rules.hpp"

namespace fanfold::maker {

class Board;

/// A finished word search. Its letters and words are those of the Lexicon that it was made from.
struct Puzzle {
    std::uint64_t seed = 0;
    Matrix<Letter> grid;           ///< no_letter outside the shape.
    std::vector<Placement> places; ///< One for each word.
    std::vector<Point> message;    ///< The cells that spell it.

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// What a full board holds, turned as its rules ask.
Puzzle puzzle_on(const Board& board, std::uint64_t seed);

Direction turned(Direction direction, Orientation orientation);

} // namespace fanfold::maker
