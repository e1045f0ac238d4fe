#include "engine/formats/text/word_list.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/text/table.hpp"
#include "engine/formats/text/text_file.hpp"

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

constexpr std::string_view separators = "\t;,";
constexpr char no_separator = '\n';
constexpr std::size_t most_title_rows = 10;
constexpr std::size_t no_column = std::string::npos;

constexpr auto word_headings = std::to_array<std::string_view>(
    {"word", "words", "answer", "answers", "term", "terms", "entry"});
constexpr auto clue_headings = std::to_array<std::string_view>(
    {"clue", "clues", "hint", "hints", "definition", "definitions", "meaning"});

using Rows = std::vector<TableRow>;

struct Columns {
    std::size_t word = 0;
    std::size_t clue = 1;
};

/// Word processors leave no-break spaces, soft hyphens and zero-width marks that nobody can see.
std::string without_invisibles(std::string_view text) {
    std::u32string visible;
    for (const char32_t c : to_utf32(composed(text))) {
        if (c == 0xA0 || c == 0x202F || c == 0x3000 || (c >= 0x2000 && c <= 0x200A)) {
            visible += U' ';
        } else if (c == '\n' || c == '\t' || !is_control(c)) {
            visible += c;
        }
    }
    return to_utf8(visible);
}

/// Without a leading "12.", "12)", "(12)" or bullet. "3.14" and "-ISH" are left whole.
std::string_view without_marker(std::string_view line) {
    const std::string_view text = trim(line);
    for (const std::string_view bullet :
         {"•", "◦", "▪", "‣", "·", "●", "- ", "* ", "– ", "— ", "+ ", "-\t", "*\t"}) {
        if (text.starts_with(bullet)) {
            return trim(text.substr(bullet.size()));
        }
    }
    const std::size_t first = text.starts_with('(') ? 1 : 0;
    const std::size_t end = text.find_first_not_of("0123456789", first);
    const bool numbered = end != first && end != text.npos && end + 1 < text.size() &&
                          (text[end] == '.' || text[end] == ')') && !is_digit(text[end + 1]);
    return numbered ? trim(text.substr(end + 1)) : line;
}

std::string clean_text(ByteView bytes) {
    std::string cleaned;
    for (const std::string& line : split_lines(without_invisibles(decode_text(bytes)))) {
        // Excel's "sep=;" line is no entry.
        const bool hint = cleaned.empty() && line.size() == 5 && line.starts_with("sep=");
        cleaned.append(hint ? "" : without_marker(line)) += '\n';
    }
    return cleaned;
}

std::size_t column_headed(const TableRow& row, std::span<const std::string_view> headings) {
    const auto found = std::ranges::find_if(row.cells, [&](const std::string& cell) {
        const std::string heading = ascii_lower(cell.substr(0, cell.find(':')));
        return std::ranges::find(headings, heading) != headings.end();
    });
    return found == row.cells.end() ? no_column : found - row.cells.begin();
}

std::string_view cell_of(const TableRow& row, std::size_t column) {
    return column < row.cells.size() ? row.cells[column] : std::string_view{};
}

void add_entry(WordList& list, int line, std::string_view word, std::string_view clue) {
    const auto one_line = [line](std::string_view cell) {
        if (to_utf32(cell).size() > word_list_cell_limit) {
            throw Error("line {}: an entry or clue is longer than the limit of {} characters", line,
                        word_list_cell_limit);
        }
        std::string text(cell);
        std::ranges::replace_if(
            text, [](char c) { return c == '\n' || c == '\t'; }, ' ');
        return text;
    };
    if (word.empty()) {
        return;
    }
    if (list.entries.size() == word_list_entry_limit) {
        throw Error("line {}: more entries than the limit of {}", line, word_list_entry_limit);
    }
    list.entries.push_back({one_line(word), one_line(clue), line});
}

WordList from_columns(std::span<const TableRow> rows, Columns columns) {
    WordList list;
    for (const TableRow& row : rows) {
        if (cell_of(row, columns.word).empty()) {
            list.notices.push_back(fmt::format("line {} has no word and is left out", row.line));
        }
        add_entry(list, row.line, cell_of(row, columns.word), cell_of(row, columns.clue));
    }
    return list;
}

/// A lone "Word" is a header only in a spreadsheet: in a plain list it may be a word.
std::optional<WordList> under_header(const Rows& rows, bool spreadsheet) {
    for (std::size_t at = 0; at < std::min(rows.size(), most_title_rows); ++at) {
        const Columns columns{column_headed(rows[at], word_headings),
                              column_headed(rows[at], clue_headings)};
        if (columns.word == no_column || rows.size() == 1 ||
            (columns.clue == no_column && !(spreadsheet && at == 0))) {
            continue;
        }
        WordList list = from_columns(std::span(rows).subspan(at + 1), columns);
        if (at > 0) {
            list.notices.push_back(
                fmt::format("the text above the header row, line {}, is left out", rows[at].line));
        }
        return list;
    }
    return std::nullopt;
}

/// The separator that splits the most rows, if it splits more than half of them.
char likely_separator(std::string_view text, std::string_view candidates) {
    char best = no_separator;
    std::size_t best_count = 0;
    for (const char separator : candidates) {
        const Rows rows = read_table(text, separator);
        const auto split = static_cast<std::size_t>(
            std::ranges::count_if(rows, [](const TableRow& row) { return row.cells.size() > 1; }));
        if (split * 2 > rows.size() && split > best_count) {
            best = separator;
            best_count = split;
        }
    }
    return best;
}

/// Spreadsheets often begin with an empty column or one of row numbers.
Columns first_text_columns(const Rows& rows) {
    std::size_t column = 0;
    const auto no_word = [&column](const TableRow& row) {
        const std::string_view cell = cell_of(row, column);
        return row.cells.size() > column + 1 && (cell.empty() || parse_integer(cell));
    };
    while (!rows.empty() && std::ranges::all_of(rows, no_word)) {
        ++column;
    }
    return {column, column + 1};
}

/// One long comma-separated line that has been broken after some of its commas.
bool is_wrapped_line(std::string_view text) {
    std::vector<std::string> lines = split_lines(trim(text));
    std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
    const auto ends_in_comma = [](const std::string& line) { return trim(line).ends_with(','); };
    return lines.size() > 1 && std::all_of(lines.begin(), lines.end() - 1, ends_in_comma) &&
           !ends_in_comma(lines.back()) && text.find('\t') == text.npos;
}

WordList from_every_cell(const Rows& rows) {
    WordList list;
    for (const TableRow& row : rows) {
        for (const std::string& cell : row.cells) {
            add_entry(list, row.line, cell, "");
        }
    }
    return list;
}

WordList without_header(std::string_view text, bool commas_separate) {
    const char separator = likely_separator(text, commas_separate ? separators : "\t");
    const Rows rows = read_table(text, separator);
    if (rows.size() == 1) {
        return from_every_cell(rows);
    }
    const Columns columns = first_text_columns(rows);
    for (const TableRow& row : rows) {
        if (row.cells.size() > columns.clue + 1) {
            throw Error("line {}: {} cells, where a word and a clue were expected. Put one word "
                        "on each line, or quote the clue, or add the header row Word,Clue",
                        row.line, row.cells.size());
        }
    }
    WordList list = from_columns(rows, columns);
    if (separator != no_separator) {
        list.notices.emplace_back("there is no header row: each line is read as a word and a clue");
    }
    return list;
}

WordList read_entries(std::string_view text, bool spreadsheet, Commas commas) {
    for (const char separator : separators) {
        if (auto list = under_header(read_table(text, separator), false)) {
            return *list;
        }
    }
    if (auto list =
            under_header(read_table(text, likely_separator(text, separators)), spreadsheet)) {
        return *list;
    }
    if (!spreadsheet && commas == Commas::Separate && is_wrapped_line(text)) {
        return from_every_cell(read_table(text, ','));
    }
    return without_header(text, spreadsheet || commas == Commas::Separate);
}

} // namespace

WordList read_word_list(std::string_view name, ByteView bytes, Commas commas) {
    return in_place(name, [&] {
        require_size_within(bytes.size(), word_list_size_limit, "a word list");
        const bool spreadsheet = extension_of(name) == ".csv" || extension_of(name) == ".tsv";
        WordList list = read_entries(clean_text(bytes), spreadsheet, commas);
        if (list.entries.empty()) {
            throw Error("there are no words in it");
        }
        return list;
    });
}

} // namespace fanfold
