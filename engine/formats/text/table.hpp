#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fanfold {

struct TableRow {
    int line = 0; ///< Where the row starts, from 1.
    std::vector<std::string> cells;
    bool has_separator = false; ///< Even if only before empty cells.
};

/// Splits LF-ended text as a spreadsheet quotes it (RFC 4180), trimming the cells and leaving
/// out empty rows and empty last cells. A quote that does not enclose a whole cell is text.
std::vector<TableRow> read_table(std::string_view text, char separator);

} // namespace fanfold
