#pragma once

#include "engine/puzzles/wordsearch/lookahead.hpp"

namespace fanfold {

/// The Amiga program's search, which places every word or proves that they cannot all be placed.
/// Words go longest first. Each starts from a random place and scans on to one where it fits;
/// when it has none left, the word before it moves on.
class Backtracker {
public:
    struct Rules {
        Size size;
        DirectionBits directions; ///< None means all.
        /// Each word tries the places that share a cell before those that do not.
        bool try_to_overlap = false;
        /// Skips branches that hold no answer. It changes the time taken and nothing else.
        bool prune = true;
    };
    struct Placed {
        std::u32string word;
        Placement place;
        friend bool operator==(const Placed&, const Placed&) = default;
    };
    enum class Verdict { Undecided, Fitted, Impossible };

    /// Empty words are passed over. A space in a word needs an empty cell and leaves it empty.
    Backtracker(std::span<const std::u32string> words, Rules rules, std::uint32_t seed);

    /// Goes on until it knows, or has looked at about `places` more places.
    Verdict search(std::int64_t places);

    std::int64_t places_tried() const { return places_tried_; }
    /// A word that is too long for every allowed direction, if there is one.
    std::optional<std::u32string> overlong_word() const;
    /// Once the words are fitted: the key, and the words in the order placed.
    const Grid& grid() const { return draft_.grid(); }
    std::vector<Placed> placed() const;

private:
    using Word = Lookahead::Word;

    /// One word's progress through its places.
    struct Turn {
        std::uint32_t seed = 0;
        bool crossings_first = false;
        std::vector<Placement> crossings; ///< Yet to try, the next one last.
        Placement next;
        int left_to_scan = 0;
        Placement place;
        std::size_t letters_before = 0;
    };

    int cells_needed() const;
    void begin_turn(std::uint32_t seed);
    std::vector<Placement> crossings_of(const Word& word, Placement origin);
    void advance();
    std::optional<Placement> next_fit(const Word& word, Turn& turn);
    std::optional<int> try_place(const Word& word, Placement place);
    bool is_dead_end();

    Rules rules_;
    Draft draft_;
    std::vector<Word> words_;
    std::vector<Turn> turns_;
    /// The number of words up to the furthest that has ever run out of places.
    std::size_t reach_ = 0;
    Verdict verdict_ = Verdict::Undecided;
    std::int64_t places_tried_ = 0;
};

} // namespace fanfold
