#pragma once

#include "engine/programs/wordsearch/word_rows.hpp"
#include "engine/puzzles/wordsearch/orientation.hpp"

namespace fanfold::wordsearch {

/// The words, the puzzle last made from them, and how it is made and shown.
struct Project {
    WordRows words;
    DirectionBits directions = 0xFF;
    bool try_to_overlap = false;
    Grid key{{10, 10}, empty_cell};
    Grid puzzle = key;
    int view = 1; ///< From 1, in the order of the Direction menu.
    bool shows_key = true;

    /// Makes the puzzle from the key, with new capitals in its empty cells.
    void refill(Random& random);

    /// The listed words that are nowhere in the key.
    std::vector<std::string> missing_words() const;

    /// The key or the puzzle, through the view.
    Size shown_size() const { return orientation().shown_size(key.size()); }
    char32_t shown_at(Point at) const;
    std::vector<std::u32string> display_lines() const;

    AmigaSave as_saved() const { return {words.used(), view, directions, key, puzzle}; }
    void restore(AmigaSave save);

private:
    Orientation orientation() const;
};

} // namespace fanfold::wordsearch
