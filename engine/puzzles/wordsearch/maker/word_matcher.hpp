#pragma once

#include "engine/puzzles/wordsearch/maker/rules.hpp"

#include <span>
#include <vector>

namespace fanfold::maker {

/// An Aho-Corasick automaton that spots any of a set of words, read either way, in a line of
/// letters. An empty cell takes it back to its start.
class WordMatcher {
public:
    /// Twice where a state's row starts in the table, plus one if a word ends there. A row holds
    /// the next state for each letter.
    using State = std::uint32_t;
    static constexpr State start = 0;

    WordMatcher() = default;
    WordMatcher(std::span<const Spelling> words, int alphabet_size);

    State after(State state, Letter letter) const { return table_[row(state) + header + letter]; }
    /// Starts fetching what `after` will read. A long list's table is larger than the cache.
    void expect(State state, Letter letter) const {
        __builtin_prefetch(&table_[row(state) + header + letter]);
    }
    /// Cheaper than `spotted`, as it reads no memory.
    static bool ends_word(State state) { return state % 2 != 0; }
    /// The length of the longest word that ends here, or 0.
    int spotted(State state) const { return static_cast<int>(table_[row(state) + spotted_field]); }
    /// How many of the latest letters could still be part of a word.
    int depth(State state) const { return static_cast<int>(table_[row(state) + depth_field]); }
    int longest() const { return longest_; }

private:
    static constexpr State spotted_field = 0;
    static constexpr State depth_field = 1;
    static constexpr State header = 2;

    static State row(State state) { return state / 2; }
    State extend(State state, Letter letter);
    void link();

    State row_size_ = 0;
    int longest_ = 0;
    std::vector<State> table_;
};

} // namespace fanfold::maker
