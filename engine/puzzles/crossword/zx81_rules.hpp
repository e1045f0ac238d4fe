#pragma once

#include "engine/puzzles/crossword/crossword.hpp"

// What the ZX81's Crossword can hold, and how any other puzzle is made to fit it.
namespace fanfold::crossword {

constexpr int smallest_side = 5;
constexpr int largest_side = 15;
/// The sizes that the listing gives its arrays.
constexpr std::size_t entries_each_way = 20;
constexpr std::size_t clue_length = 64;
constexpr std::size_t enumeration_length = 7;
/// The longest title or clue that the screen can show.
constexpr std::size_t screenful = 700;

/// As the listing finds them: across entries row by row, down entries column by column.
std::vector<Entry> in_listing_order(const Crossword& puzzle, Way way);

/// The first `length` characters, without trailing spaces.
std::string cut_to(std::string_view text, std::size_t length);
void cut_clues(Crossword& puzzle, std::size_t length, Changes& changes);

/// A square grid in the ZX81's characters, with a title and nothing else besides its clues.
/// Throws Error, naming the feature, for a puzzle that would no longer be the same one.
Crossword fit_for_zx81(Crossword puzzle, Changes& changes);

} // namespace fanfold::crossword
