#pragma once

#include "engine/puzzles/wordsearch/maker/fit_finder.hpp"

namespace fanfold::maker {

/// A run of cells along an axis.
struct Run {
    int cell = 0;
    int axis = 0;
    int length = 0;
};

/// A grid under construction, on which words can be placed and lifted in any order.
///
/// A stray is a reading of a listed or avoided word that does not lie wholly inside one placed
/// word. A full board without strays keeps both the read-once and the rude-word guarantee.
class Board {
public:
    static constexpr int no_word = -1;

    Board(const Lexicon& lexicon, const Mask& mask, Rules rules);

    const Lexicon& lexicon() const { return *lexicon_; }
    const Mask& mask() const { return mask_; }
    Rules rules() const { return rules_; }
    const CellNumbers& numbers() const { return numbers_; }
    /// The cells of the mask, row by row.
    std::span<const int> cells() const { return cells_; }
    std::span<const Point> tips() const { return tips_; }

    Letter letter(int cell) const { return letters_[cell]; }
    int length(int word) const { return lengths_[word]; }
    Spot spot_of(int word) const { return spots_[word]; }
    Run run_of(int word) const {
        return {spots_[word].cell, axis_of(spots_[word].direction), lengths_[word]};
    }
    int cell_in(Run run, int along) const { return run.cell + along * numbers_.step(run.axis); }
    bool is_spare(int cell) const { return uses_[cell].count == 0; }
    /// The word whose lifting would empty `cell`, or no_word.
    int sole_owner(int cell) const { return uses_[cell].count == 1 ? uses_[cell].words : no_word; }
    /// How many of a placed word's cells it shares.
    int crossings(int word) const { return crossings_[word]; }
    int used_cells() const { return used_cells_; }
    int spare_cells() const { return static_cast<int>(cells_.size()) - used_cells_; }
    int words_running(Direction direction) const { return running_[static_cast<int>(direction)]; }
    std::int64_t work() const { return finder_.work() + work_; }

    /// The allowed directions in which the empty grid has a line as long as the word.
    DirectionSet directions_for(int word) const { return directions_by_length_[lengths_[word]]; }

    void clear();
    bool fits(int word, Spot spot) const { return finder_.fits(lexicon_->words[word], spot); }
    Fit best_fit(int word, DirectionSet directions, Random& random,
                 int blocks = FitFinder::everywhere) {
        return finder_.best_fit(lexicon_->words[word], directions, random, blocks);
    }
    /// The best fit anywhere, and seldom `before` if another is as good.
    Fit fresh_fit(int word, Spot before, DirectionSet directions, Random& random) {
        return finder_.best_fit(lexicon_->words[word], directions, random, FitFinder::everywhere,
                                before);
    }
    template <typename Visit>
    void for_each_fit(int word, Crossing crossing, Visit visit) {
        finder_.for_each_fit(lexicon_->words[word], rules_.directions, crossing, visit);
    }
    void place(int word, Spot spot);
    void lift(int word);
    /// Places a word at the best of its spots that makes no stray, if it finds one.
    bool place_cleanly(int word, DirectionSet directions, Random& random,
                       int blocks = FitFinder::everywhere);

    /// Filler is invisible to the search for fits: erase it before moving a word.
    void set_filler(int cell, Letter letter) { letters_[cell] = letter; }
    void erase_filler();

    /// Valid until the next call.
    std::span<const Run> strays();
    bool is_stray(Run run) const;
    /// Whether a stray on the run's own line shares a cell with it.
    bool has_stray_across(Run run);
    bool has_stray_through(int cell);
    bool has_stray_touching(int word);
    /// Lifts one of the words that spell a stray, and returns it.
    int break_up(Run stray, Random& random);

private:
    /// What is kept for each cell is kept small, so that a large grid stays in the cache.
    using WordNumber = std::int16_t;
    static_assert(word_count_limit <= std::numeric_limits<WordNumber>::max());

    struct Use {
        WordNumber count = 0;
        WordNumber words = 0; ///< Their numbers XORed, which is the word itself when there is one.
    };

    struct WordEnd {
        int cell_and_axis;
        WordMatcher::State state;
    };

    WordNumber& first_starting(Spot spot) {
        return first_starting_[spot.cell][axis_of(spot.direction)];
    }
    bool is_inside_a_word(Run run) const;

    const Lexicon* lexicon_;
    Mask mask_;
    Rules rules_;
    CellNumbers numbers_;
    FitFinder finder_;
    std::vector<int> cells_;
    std::vector<Point> tips_;
    std::vector<Letter> letters_;
    std::vector<Use> uses_;
    std::vector<Spot> spots_;
    std::array<DirectionSet, word_length_limit + 1> directions_by_length_;
    std::vector<int> crossings_;
    std::vector<std::uint8_t> lengths_;
    /// A linked list of the words that start at each cell along each axis.
    std::vector<std::array<WordNumber, axis_count>> first_starting_;
    std::vector<WordNumber> next_starting_;
    std::array<int, all_directions.size()> running_{};
    int used_cells_ = 0;
    std::int64_t work_ = 0;

    std::vector<WordMatcher::State> states_;
    std::vector<WordEnd> word_ends_;
    std::vector<Run> strays_;
};

} // namespace fanfold::maker
