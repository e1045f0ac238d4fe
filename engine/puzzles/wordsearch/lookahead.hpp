#pragma once

#include "engine/puzzles/wordsearch/draft.hpp"
#include "engine/puzzles/wordsearch/scan_order.hpp"

namespace fanfold {

/// Tries to prove that some words cannot all be added to a grid. Nobody sees what it places, so
/// it is free to take them in the order that fails soonest.
class Lookahead {
public:
    struct Word {
        std::u32string cells; ///< An empty cell here needs one on the grid.
        ScanOrder order;
        /// How often it was the word left with no place. Troublesome words are taken first.
        std::int64_t failures = 0;
    };

    /// Gives up after looking at about `max_places`. `draft` is lent, and left as it was.
    Lookahead(Draft& draft, std::int64_t max_places) : draft_(draft), max_places_(max_places) {}

    /// False if they fit, and also if it gave up.
    bool rules_out(std::span<Word> words);
    std::int64_t places_tried() const { return places_tried_; }

private:
    /// A word and its remaining places, which are a stretch of `places_`.
    struct Choice {
        Word* word;
        std::size_t begin;
        std::size_t end;
    };

    bool all_fail(std::size_t first_choice);
    bool narrow(Choice choice);
    bool agrees(const Word& word, Placement place) const;

    Draft& draft_;
    std::int64_t max_places_;
    std::int64_t places_tried_ = 0;
    // Stacks: each level of the search adds to their ends.
    std::vector<Choice> choices_;
    std::vector<Placement> places_;
};

} // namespace fanfold
