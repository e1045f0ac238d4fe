#pragma once

#include "engine/formats/text/table.hpp"
#include "engine/formats/text/word_list.hpp"

namespace fanfold {

/// A word list split at one separator, without what people and their editors put around the
/// words. These are rules 4 to 6 of docs/word-lists.md.
struct ParsedTable {
    /// List numbers are sought in each row's first cell, or in every cell if `all_are_words`.
    ParsedTable(std::string_view text, std::string split_at, const ListOptions& options,
                bool all_are_words = false);

    void leave_out_title(const TableRow& row);
    /// Whether an empty or ruled line is above this row.
    bool follows_gap(std::size_t row) const;

    std::string separator;
    std::vector<TableRow> rows;
    /// So far it has only notices.
    WordList list;

private:
    void take_settings();
    /// Returns which rows had one.
    std::vector<bool> take_markers(bool from_every_cell);
    void take_bare_numbers(std::vector<bool>& marked);
    void tell_of_numbers(std::span<const std::string> entries);
    void take_titles(const std::vector<bool>& marked);
};

/// For a notice: the first ten that are not empty, each in quotes, and how many more there are.
std::string in_quotes(std::span<const std::string> pieces);

} // namespace fanfold
