#pragma once

#include "engine/formats/text/parsed_table.hpp"

// From a sheet's cells to words and clues: rules 8 and 9 of docs/word-lists.md.
namespace fanfold {

/// The first row of a table, if it names the words and the clues. In a `spreadsheet` it need name
/// only the words.
std::optional<std::size_t> header_of(const ParsedTable& sheet, bool spreadsheet);
/// Whether the row's first two cells are "Word,Clue" or the like, and any more have rows below.
bool leads_with_headings(const ParsedTable& sheet, std::size_t at);
/// Below any title. The sheet must have a row.
std::size_t first_row_of_table(const ParsedTable& sheet);

/// The rows above `first_line` are titles.
WordList from_every_cell(ParsedTable sheet, int first_line);
WordList from_columns(ParsedTable sheet, std::optional<std::size_t> header,
                      const ListOptions& options);

} // namespace fanfold
