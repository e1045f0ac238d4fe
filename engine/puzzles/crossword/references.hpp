#pragma once

#include "engine/puzzles/crossword/crossword.hpp"

namespace fanfold::crossword {

/// The ZX81's grid has no numbers: its squares go by line and column.
constexpr std::u32string_view row_labels = U"123456789ABCDEF";
constexpr std::u32string_view column_labels = U"ABCDEFGHIJKLMNO";

/// In a puzzle that is fit for the ZX81, "SEE 2 DOWN" becomes "SEE 2 DOWN (1,C)". The number stays,
/// for the printed grid.
void locate_references(Crossword& puzzle, Changes& changes);

/// `first`, and if its letter count is too long for it, the entries that make that up and whose
/// clues say to see it. Those that say which part they are come in that order.
std::vector<const Entry*> linked_entries(const Crossword& puzzle, const Entry& first);
/// Says which letters go where.
std::string describe_parts(std::span<const Entry* const> parts);
/// Whether it is the first part and then each of the others, with or without gaps between words.
bool is_whole_answer(const Crossword& puzzle, std::vector<const Entry*> parts, std::string typed);

} // namespace fanfold::crossword
