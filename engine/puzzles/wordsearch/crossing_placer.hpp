#pragma once

#include "engine/puzzles/wordsearch/grid.hpp"

#include <span>
#include <vector>

namespace fanfold {

/// CRYPT-O-SEARCH's strategy: cross an earlier word if it can, else try free space.
class CrossingPlacer {
public:
    struct Word {
        std::u32string letters;
        /// Shares no run of two or more letters with any other word.
        bool apart = false;
    };

    struct PlacedWord {
        Word word;
        Placement place;
    };

    /// A direction, and the letters tried as the crossing. None means free space.
    struct Attempt {
        Direction direction;
        std::u32string letters;
    };

    /// If the word was placed, the last attempt's last letter is the one that succeeded.
    struct Search {
        std::vector<Attempt> attempts;
        bool placed = false;
    };

    /// `directions` are tried in this order, wrapping round.
    CrossingPlacer(Size size, std::span<const Direction> directions, Random& random);

    /// The first word goes across the centre. No word is longer than the shorter side.
    Search place(const Word& word);

    const Grid& grid() const { return grid_; }
    const std::vector<PlacedWord>& placed() const { return placed_; }

private:
    Search place_at_centre(const Word& word);
    Search place_crossing(const Word& word);
    bool cross_at_letter(const Word& word, Direction direction, int letter, int first_cell);
    std::optional<Direction> place_anywhere(const Word& word);
    bool try_at(const Word& word, Placement place);

    Grid grid_;
    std::span<const Direction> directions_;
    Random& random_;
    std::vector<PlacedWord> placed_;
};

} // namespace fanfold
