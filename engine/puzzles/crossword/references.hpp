#pragma once

#include "engine/puzzles/crossword/crossword.hpp"

namespace fanfold::crossword {

/// The ZX81's grid has no numbers: its squares go by line and column.
constexpr std::u32string_view row_labels = U"123456789ABCDEF";
constexpr std::u32string_view column_labels = U"ABCDEFGHIJKLMNO";

/// In a puzzle that is fit for the ZX81, "SEE 2 DOWN" becomes "SEE 2 DOWN (1,C)". The number stays,
/// for the printed grid.
void locate_references(Crossword& puzzle, Changes& changes);

} // namespace fanfold::crossword
