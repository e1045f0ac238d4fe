#pragma once

#include "engine/puzzles/wordsearch/crossing_placer.hpp"

namespace fanfold::crypsrch {

using Word = CrossingPlacer::Word;

/// Capitals only, and a leading X taken as the sign to keep the word apart.
Word parse_word(std::string_view typed);

/// The word list and its rules. A refused word throws Error, saying which and why.
class Words {
public:
    static constexpr std::size_t limit = 100;

    explicit Words(int longest) : longest_(longest) {}

    void add(std::string_view typed) { put(words_.size(), typed); }
    void put(std::size_t index, std::string_view typed);

    const std::vector<Word>& all() const { return words_; }
    std::vector<Word> longest_first() const;
    /// A word file that reads back as this list.
    std::string as_file() const;

private:
    int longest_;
    std::vector<Word> words_;
};

/// Lines of as many equal columns as fit in `width`, to be read downwards.
std::vector<std::string> in_columns(const std::vector<std::string>& entries, int width);

} // namespace fanfold::crypsrch
