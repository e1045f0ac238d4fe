#pragma once

#include "engine/puzzles/making/entry.hpp"
#include "engine/puzzles/making/letters.hpp"
#include "engine/puzzles/wordsearch/maker/word_matcher.hpp"

namespace fanfold::maker {

constexpr int word_count_limit = 20'000;
constexpr int word_length_limit = 100;
constexpr int message_length_limit = 2000;
/// The letters in all words times the size of the alphabet, which is what memory grows with.
constexpr std::size_t lexicon_size_limit = 16'000'000;

/// Everything that the user wants in the grid or kept out of it.
struct Wording {
    std::vector<Entry> entries;
    std::string message;
    std::vector<std::string> avoided; ///< Beyond the built-in rude words.
    Lettering lettering;
    bool right_to_left = false; ///< The page's language is.
};

struct Word {
    Entry entry;
    std::string letters; ///< As hidden.
    Spelling forwards;
    Spelling backwards;

    int length() const { return static_cast<int>(forwards.size()); }
    /// The letters in the order of their cells' numbers.
    SpellingView laid(Direction direction) const {
        return runs_backwards(direction) ? backwards : forwards;
    }
};

/// A word list made ready for placing. Any number of puzzles and threads may share one.
struct Lexicon {
    /// Throws Error for an entry that cannot be hidden or a list that is past a limit.
    explicit Lexicon(const Wording& wording);

    int word_count() const { return static_cast<int>(words.size()); }
    const Word& longest() const { return words[longest_first.front()]; }
    const Word& shortest() const { return words[longest_first.back()]; }
    int alphabet_size() const { return static_cast<int>(alphabet.size()) - 1; }

    Lettering lettering;
    std::vector<Word> words; ///< In the list's order, without repeats.
    std::vector<int> longest_first;
    int letter_count = 0;
    std::string message_text;
    Spelling message;
    bool message_runs_leftwards = false; ///< Along each row of the grid.
    std::vector<std::string> alphabet;   ///< Each Letter as UTF-8; no_letter is a space.
    Spelling filler;                     ///< Letters to draw from, the likelier ones repeated.
    WordMatcher matcher;                 ///< Knows the words, and those to avoid.
    std::vector<std::string> notices;
};

} // namespace fanfold::maker
