#include "engine/formats/text/word_columns.hpp"

#include "engine/base/error.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>
#include <map>

namespace fanfold {
namespace {

using Column = std::optional<std::size_t>;

constexpr std::size_t max_title_rows = 10;

constexpr auto word_headings = std::to_array<std::string_view>(
    {"word", "words", "answer", "answers", "term", "terms", "entry", "vocabulary",
     "vocabulary word", "spelling words", "word list"});
constexpr auto clue_headings =
    std::to_array<std::string_view>({"clue", "clues", "hint", "hints", "definition", "definitions",
                                     "meaning", "question", "description"});
constexpr auto number_headings =
    std::to_array<std::string_view>({"", "#", "no", "no.", "number", "id"});

bool is_among(std::string_view cell, std::span<const std::string_view> headings) {
    return std::ranges::find(headings, ascii_lower(cell.substr(0, cell.find(':')))) !=
           headings.end();
}

Column column_headed(const TableRow& row, std::span<const std::string_view> headings,
                     Column taken = {}) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        if (column != taken && is_among(row.cells[column], headings)) {
            return column;
        }
    }
    return std::nullopt;
}

std::string on_one_line(std::string_view cell, int line) {
    if (to_utf32(cell).size() > word_list_cell_limit) {
        throw Error("line {}: an entry or clue is longer than the limit of {} characters", line,
                    word_list_cell_limit);
    }
    std::string text(cell);
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\t'; }, ' ');
    return text;
}

/// Removes curly quotes, and straight ones that a list number hid from the CSV parser.
std::string_view without_quotes(std::string_view word) {
    for (const auto& [opening, closing] :
         {std::pair<std::string_view, std::string_view>{"“", "”"}, {"\"", "\""}}) {
        if (word.starts_with(opening) && word.ends_with(closing) &&
            word.find(closing, 1) == word.size() - closing.size()) {
            return trim(word.substr(opening.size(), word.size() - opening.size() - closing.size()));
        }
    }
    return word;
}

void add_entry(WordList& list, int line, std::string_view word, std::string_view clue) {
    if (list.entries.size() == word_list_entry_limit) {
        throw Error("line {}: more entries than the limit of {}", line, word_list_entry_limit);
    }
    list.entries.push_back({on_one_line(word, line), on_one_line(clue, line), line});
}

void tell_of_header(ParsedTable& sheet, std::size_t header, const ListOptions& options) {
    const auto above = vector_of(std::span(sheet.rows).first(header), [&](const TableRow& row) {
        return join(row.cells, sheet.separator);
    });
    if (!above.empty()) {
        sheet.list.remark(
            fmt::format("the text above the header row, line {}, is left out",
                        sheet.rows[header].line),
            fmt::format(": {}. If there is no header, add --header no", in_quotes(above)));
    }
    const TableRow& row = sheet.rows[header];
    const auto is_known = [](const std::string& cell) {
        return is_among(cell, word_headings) || is_among(cell, clue_headings) ||
               is_among(cell, number_headings);
    };
    if (!options.header &&
        !(column_headed(row, clue_headings) && std::ranges::all_of(row.cells, is_known))) {
        sheet.list.notices.push_back(
            fmt::format("line {} is taken for a header: {}. If it is none, add --header no",
                        row.line, in_quotes(row.cells)));
    }
}

/// Spreadsheets often begin with an empty column or one of row numbers.
std::size_t first_text_column(std::span<const TableRow> rows) {
    std::size_t column = 0;
    const auto no_word = [&column](const TableRow& row) {
        const std::string_view cell = row.cell(column);
        return row.cells.size() > column + 1 && (cell.empty() || parse_integer(cell));
    };
    while (!rows.empty() && std::ranges::all_of(rows, no_word)) {
        ++column;
    }
    return column;
}

void tell_of_column(WordList& list, std::size_t column, std::string_view heading,
                    std::vector<std::string> cells) {
    std::int64_t count = 0;
    const auto counts_on = [&count](const std::string& cell) {
        return parse_integer(cell) == ++count;
    };
    if (!is_among(heading, number_headings) || !std::ranges::all_of(cells, counts_on)) {
        cells.emplace(cells.begin(), heading);
        list.notices.push_back(
            fmt::format("column {0} is left out: {1}. To use it, add --word-column {0}, "
                        "--clue-column {0} or --word-column all",
                        column + 1, in_quotes(cells)));
    }
}

/// With no header, nothing tells a title or an unknown header from a word, so they stay.
void tell_of_first_entry(WordList& list) {
    const std::vector<WordEntry>& entries = list.entries;
    if (!std::ranges::all_of(entries, &std::string::empty, &WordEntry::clue)) {
        list.remark("there is no header row: each line is read as a word and a clue",
                    fmt::format(". The first word is {}: if that is a header, add --header yes. If "
                                "the clues are words too, add --word-column all",
                                in_quotes({&entries.front().text, 1})));
    }
    const auto has_gap = [](const WordEntry& above, const WordEntry& below) {
        return below.line > above.line + 1;
    };
    const auto gap = std::ranges::adjacent_find(entries, has_gap);
    if (gap - entries.begin() < 2 && entries.end() - gap > 2 &&
        std::adjacent_find(gap + 1, entries.end(), has_gap) == entries.end()) {
        list.remark(fmt::format("line {} is read as a word: delete \"{:.40}\" if it is a title",
                                entries.front().line, entries.front().text),
                    ", or add --header yes");
    }
}

struct Columns {
    std::size_t word = 0;
    Column clue;
    /// How many cells a row may have before the rest are in doubt.
    std::size_t count = 0;
};

/// The options choose first, then the header, then the order of the columns.
Columns columns_of(const TableRow& headings, std::span<const TableRow> rows,
                   const ListOptions& options) {
    for (const Column given : {options.word_column, options.clue_column}) {
        const auto lacks_it = [given](const TableRow& row) { return row.cells.size() <= given; };
        if (given && !rows.empty() && std::ranges::all_of(rows, lacks_it)) {
            throw Error("there is no column {}. If the columns were not found, say what parts them "
                        "with --separator",
                        *given + 1);
        }
    }
    const std::size_t first = first_text_column(rows);
    const auto first_but = [first](Column taken) { return first == taken ? first + 1 : first; };
    const Column headed = options.word_column
                              ? Column()
                              : column_headed(headings, word_headings, options.clue_column);
    Column clue = options.clue_column ? options.clue_column
                                      : column_headed(headings, clue_headings, options.word_column);
    const std::size_t word = options.word_column.value_or(headed.value_or(first_but(clue)));
    if (!clue && (!headed || options.header)) {
        clue = first_but(word);
    }
    const bool are_given = options.word_column || options.clue_column;
    return {word, clue,
            are_given ? SIZE_MAX
                      : std::max(headings.cells.size(), std::max(word, clue.value_or(0)) + 1)};
}

/// Adds the row's entry. Cells in other columns go to `left_out`.
void add_row(WordList& list, const TableRow& row, const Columns& columns,
             std::map<std::size_t, std::vector<std::string>>& left_out) {
    const std::string_view text = without_quotes(row.cell(columns.word));
    if (text.empty()) {
        list.remark(fmt::format("line {} has no word and is left out", row.line),
                    fmt::format(": {}. --word-column chooses the words", in_quotes(row.cells)));
        return;
    }
    add_entry(list, row.line, text, columns.clue ? row.cell(*columns.clue) : "");
    if (row.cells.size() > columns.count) {
        list.remark(fmt::format("line {} has more cells than the header, and loses the rest. Put "
                                "quotes round a cell that holds a comma",
                                row.line),
                    fmt::format(", or name another --separator: {}", in_quotes(row.cells)));
    }
    for (std::size_t column = 0; column < std::min(columns.count, row.cells.size()); ++column) {
        if (column != columns.word && column != columns.clue && !row.cells[column].empty()) {
            left_out[column].push_back(row.cells[column]);
        }
    }
}

} // namespace

std::optional<std::size_t> header_of(const ParsedTable& sheet, bool spreadsheet) {
    std::size_t widest = 0;
    for (std::size_t at = 0; at < std::min(sheet.rows.size(), max_title_rows); ++at) {
        const TableRow& row = sheet.rows[at];
        const bool stands_apart = at == 0 || sheet.follows_gap(at);
        const bool starts_table = stands_apart || row.filled() > widest;
        if (column_headed(row, word_headings) &&
            (column_headed(row, clue_headings) ? starts_table : spreadsheet && stands_apart)) {
            return at;
        }
        widest = std::max(widest, row.filled());
    }
    return std::nullopt;
}

bool leads_with_headings(const ParsedTable& sheet, std::size_t at) {
    const TableRow& row = sheet.rows[at];
    return column_headed(row, word_headings).value_or(2) < 2 &&
           column_headed(row, clue_headings).value_or(2) < 2 &&
           (row.cells.size() == 2 || at + 1 < sheet.rows.size());
}

std::size_t first_row_of_table(const ParsedTable& sheet) {
    const std::span top = std::span(sheet.rows).first(std::min(sheet.rows.size(), max_title_rows));
    const auto wide =
        std::ranges::find_if(top, [](const TableRow& row) { return row.filled() > 1; });
    return wide == top.end() ? 0 : wide - top.begin();
}

WordList from_every_cell(ParsedTable sheet, int first_line) {
    for (const TableRow& row : sheet.rows) {
        if (row.line < first_line) {
            sheet.leave_out_title(row);
            continue;
        }
        for (const std::string& cell : row.cells) {
            if (!without_quotes(cell).empty()) {
                add_entry(sheet.list, row.line, without_quotes(cell), "");
            }
        }
    }
    return std::move(sheet.list);
}

WordList from_columns(ParsedTable sheet, std::optional<std::size_t> header,
                      const ListOptions& options) {
    WordList& list = sheet.list;
    const TableRow headings = header ? sheet.rows[*header] : TableRow{};
    const std::span rows = std::span(sheet.rows).subspan(header ? *header + 1 : 0);
    const Columns columns = columns_of(headings, rows, options);
    std::map<std::size_t, std::vector<std::string>> left_out;
    for (const TableRow& row : rows) {
        if (!header && row.cells.size() > columns.count) {
            throw Error("line {}: {} cells, where a word and a clue were expected: {}. Choose with "
                        "--word-column and --clue-column, and add --header yes if there is one. If "
                        "all are words, add --word-column all; if a clue holds a comma, quote it",
                        row.line, row.cells.size(), in_quotes(row.cells));
        }
        add_row(list, row, columns, left_out);
    }
    if (header) {
        tell_of_header(sheet, *header, options);
    } else if (!options.header) {
        tell_of_first_entry(list);
    }
    for (auto& [column, cells] : left_out) {
        tell_of_column(list, column, headings.cell(column), std::move(cells));
    }
    return std::move(list);
}

} // namespace fanfold
