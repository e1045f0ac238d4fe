#pragma once

#include "engine/puzzles/making/entry.hpp"
#include "engine/puzzles/making/letters.hpp"

#include <span>

namespace fanfold::crossword {

/// More than the largest grid holds of ordinary words.
constexpr std::size_t answer_count_limit = 500;

/// A word as the numbers of its letters, which run from 0 without a gap over the whole list.
using Codes = std::u16string;

struct Answer {
    maker::Entry entry;
    maker::Letters letters;
    /// As in "6,3" or "3-4". Either every answer of a list has one, or none needs it.
    std::string enumeration;
};

/// A list of words and clues made ready for laying out.
struct Answers {
    /// Throws Error for an entry that no grid could hold, or that shares no letter with the rest.
    Answers(std::span<const maker::Entry> entries, const maker::Lettering& lettering);

    /// As in `"cat", "dog" and 3 more`.
    std::string names_of(std::span<const int> chosen) const;

    std::vector<Answer> words; ///< In the list's order, without repeats.
    std::vector<Codes> codes;
    std::vector<std::string> notices;
};

} // namespace fanfold::crossword
