#include "engine/formats/text/table.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <csv.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace fanfold {
namespace {

/// libcsv's separator is one byte, so this control stands in for the real one.
constexpr std::string_view unit_separator = "\x1F";

/// Up to and with the next separator or line end.
std::string_view next_piece(std::string_view text) {
    return text.substr(0, text.find_first_of("\x1F\n") + 1);
}

/// Takes a cell and what ends it off the front of `text`, whose last line is ended. A list is
/// typed by hand as often as saved, so a cell that libcsv refuses is taken as it stands.
std::string take_cell(std::string_view& text) {
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, unit_separator.front());
    // Its buffer grows by this many bytes at a time, which is more than most cells have.
    csv_set_blk_size(&parser, std::min<std::size_t>(text.size(), 1000));
    const auto keep = [](void* bytes, std::size_t size, void* cell) {
        static_cast<std::optional<std::string>*>(cell)->emplace(static_cast<char*>(bytes), size);
    };
    std::optional<std::string> cell;
    const std::string_view first = next_piece(text);
    for (std::string_view rest = text; !trim(first).empty() && !rest.empty();) {
        const std::string_view piece = next_piece(rest);
        if (csv_parse(&parser, piece.data(), piece.size(), keep, nullptr, &cell) != piece.size()) {
            break;
        }
        rest.remove_prefix(piece.size());
        if (cell) {
            text = rest;
            return *cell;
        }
    }
    text.remove_prefix(first.size());
    return std::string(first.substr(0, first.size() - 1));
}

} // namespace

std::size_t TableRow::filled() const {
    return std::ranges::count_if(cells, [](const std::string& text) { return !text.empty(); });
}

std::string_view TableRow::cell(std::size_t column) const {
    return column < cells.size() ? cells[column] : std::string_view{};
}

std::vector<TableRow> read_table(std::string_view text, std::string_view separator) {
    const std::string whole = replace_all(text, {{separator, unit_separator}}) + '\n';
    std::vector<TableRow> rows;
    int line = 1;
    for (std::string_view rest = whole; !rest.empty(); ++line) {
        TableRow row{.line = line};
        do {
            const std::string cell = take_cell(rest);
            line += static_cast<int>(std::ranges::count(cell, '\n'));
            row.cells.emplace_back(trim(replace_all(cell, {{unit_separator, separator}})));
        } while (whole[whole.size() - rest.size() - 1] != '\n');
        row.last_line = line;
        for (; !row.cells.empty() && row.cells.back().empty(); row.cells.pop_back()) {
            row.ends_in_separator = true;
        }
        if (!row.cells.empty()) {
            rows.push_back(std::move(row));
        }
        if (rows.size() > table_row_limit) {
            throw Error("line {}: more lines than the limit of {}", line, table_row_limit);
        }
    }
    return rows;
}

} // namespace fanfold
