#pragma once

#include "engine/base/options.hpp"
#include "engine/puzzles/wordsearch/grid.hpp"

namespace fanfold::wordfind {

constexpr int wide_paper = 80;
constexpr int narrow_paper = 40;
constexpr int default_word_length = 14;

/// What the article has its reader change in the listing. Here they are options.
struct Equates {
    int paper_width = wide_paper;            ///< PW, line 60.
    std::u32string letters{capital_letters}; ///< LTR$, line 70.
    int word_length = default_word_length;   ///< Lines 570, 600, 1140 and 1670.

    /// How many words a line of the list has: line 1150.
    std::size_t words_across() const;

    Options options();
    /// Throws UsageError for values that the article does not allow together.
    void check() const;
};

} // namespace fanfold::wordfind
