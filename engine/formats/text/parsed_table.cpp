#include "engine/formats/text/parsed_table.hpp"

#include "engine/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

/// Fewer rows than this show no pattern.
constexpr std::size_t pattern_rows = 3;
constexpr std::string_view digits = "0123456789";

// U+F0B7 is the bullet of Word's Symbol font.
constexpr auto bullets = std::to_array<std::string_view>(
    {"•", "◦", "▪", "‣", "·", "●", "○", "■", "☐", "➢", "\uF0B7", "- ", "* ", "– ", "— ", "+ "});

/// A ruled line, a row of bare separators, or a Markdown fence.
bool says_nothing(const TableRow& row) {
    const std::string text = join(row.cells, " ");
    return text.find_first_not_of(" \t;,") == text.npos || text.starts_with("```") ||
           (text.size() >= 3 && text.find_first_not_of("-=_|: ") == text.npos);
}

std::string& first_filled(TableRow& row) {
    return *std::find_if(row.cells.begin(), row.cells.end() - 1,
                         [](const std::string& cell) { return !cell.empty(); });
}

/// Each row's first cell, or every cell, with the number of its row.
std::vector<std::pair<std::string*, std::size_t>> cells_of(std::vector<TableRow>& rows,
                                                           bool every) {
    std::vector<std::pair<std::string*, std::size_t>> cells;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const std::string* first = &first_filled(rows[at]);
        for (std::string& cell : rows[at].cells) {
            if (every || &cell == first) {
                cells.emplace_back(&cell, at);
            }
        }
    }
    return cells;
}

/// Whether `label` is `number` in figures, as a letter, or in Roman numerals up to 39.
bool spells(const std::string& label, std::int64_t number) {
    constexpr std::array units = {"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    return parse_integer(label) == number ||
           (number <= 26 && label == std::string(1, static_cast<char>('a' + number - 1))) ||
           (number < 40 && label == std::string(number / 10, 'x') + units.at(number % 10));
}

struct Marker {
    std::size_t length = 0;
    std::string label;   ///< In lower case. A bullet has none.
    bool is_sure = true; ///< "E." and "Dr." are not.
};

/// A leading "12.", "12)", "(12)", "b) ", "b. " or bullet. "3.14" and "-ISH" have none.
Marker marker_of(const std::string& cell) {
    constexpr std::size_t longest_marker = 9;
    std::string text = ascii_lower(cell.substr(0, longest_marker)) + ' ';
    std::ranges::replace(text, '\t', ' ');
    for (const std::string_view bullet : bullets) {
        if (text.starts_with(bullet)) {
            return {trim(bullet).size()};
        }
    }
    const std::size_t first = text.starts_with('(') ? 1 : 0;
    const std::size_t end = text.find_first_of(".) ", first);
    const std::string label = text.substr(first, end - first);
    if (label.empty() || text[end] == ' ') {
        return {};
    }
    if (label.find_first_not_of(digits) == label.npos) {
        return is_digit(text[end + 1]) ? Marker{} : Marker{end + 1, label};
    }
    const bool is_lettered = label.size() == 1 && is_ascii_letter(label.front());
    return text[end + 1] == ' ' ? Marker{end + 1, label, is_lettered && text[end] == ')'}
                                : Marker{};
}

} // namespace

ParsedTable::ParsedTable(std::string_view text, std::string split_at, const ListOptions& options,
                         bool all_are_words)
    : separator(std::move(split_at)), rows(read_table(text, separator)) {
    list.lines_are_whole = options.separator == "";
    list.keeps_numbers = list.lines_are_whole ||
                         (options.word_column && options.word_column != ListOptions::every_column);
    std::erase_if(rows, says_nothing);
    take_settings();
    std::vector<bool> marked = take_markers(all_are_words);
    take_bare_numbers(marked);
    if (options.header != false) {
        take_titles(marked);
    }
    std::erase_if(rows, [](const TableRow& row) { return row.filled() == 0; });
}

void ParsedTable::take_settings() {
    const auto is_setting = [](const TableRow& row) {
        const std::string text = join(row.cells, ",");
        const std::size_t colon = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz ", 1);
        return (text.starts_with("sep=") && text.size() <= 5) ||
               (text.starts_with('#') && text[1] != ' ' && colon != text.npos &&
                text[colon] == ':');
    };
    const auto end = std::ranges::find_if_not(rows, is_setting);
    std::vector<std::string> lines;
    std::transform(rows.begin(), end, std::back_inserter(lines),
                   [this](const TableRow& row) { return join(row.cells, separator); });
    std::erase_if(lines, [](const std::string& line) { return line.starts_with("sep="); });
    if (!lines.empty()) {
        list.notices.push_back("Anki's settings are left out: " + in_quotes(lines));
    }
    rows.erase(rows.begin(), end);
}

std::vector<bool> ParsedTable::take_markers(bool from_every_cell) {
    const auto cells = cells_of(rows, from_every_cell);
    // One "A. " is an initial; with a "B. " it is a lettered list.
    const bool is_lettered = std::ranges::any_of(
        cells, [](const auto& cell) { return spells(marker_of(*cell.first).label, 2); });
    std::vector<bool> marked(rows.size());
    std::vector<std::string> doubtful;
    std::int64_t count = 0;
    for (const auto& [cell, at] : cells) {
        const Marker marker = marker_of(*cell);
        const bool restarts = !spells(marker.label, count + 1) && spells(marker.label, 1);
        const bool follows = restarts || spells(marker.label, count + 1);
        const bool is_plain =
            marker.label.empty() || (follows && (marker.is_sure || !is_capital(cell->front())));
        const bool is_whole_row = marker.length >= cell->size() && rows[at].cells.size() == 1;
        if (marker.length == 0 || cell->find('\n') != cell->npos ||
            (is_whole_row && !marker.label.empty()) ||
            (!marker.is_sure && !(follows && is_lettered)) || (!is_plain && list.keeps_numbers)) {
            continue;
        }
        if (!is_plain) {
            doubtful.push_back(*cell);
        }
        count = parse_integer(marker.label).value_or(restarts ? 1 : count + (follows ? 1 : 0));
        *cell = std::string(trim(std::string_view(*cell).substr(marker.length)));
        marked[at] = true;
    }
    tell_of_numbers(doubtful);
    return marked;
}

/// "7 UP" is a word, unless the rows count 1, 2, 3 to the end. Even then they may be "1 Samuel".
void ParsedTable::take_bare_numbers(std::vector<bool>& marked) {
    std::vector<std::string> numbered;
    bool counts = true;
    for (TableRow& row : rows) {
        const std::string& cell = first_filled(row);
        const std::size_t end = cell.find_first_not_of(digits);
        const std::size_t word = cell.find_first_not_of(" :-", end);
        if (end > 0 && word != end && word != cell.npos) {
            numbered.push_back(cell);
            counts = counts && cell.substr(0, end) == std::to_string(numbered.size());
        } else if (&row != &rows.front()) {
            return;
        }
    }
    if (list.keeps_numbers || numbered.size() < pattern_rows || !counts) {
        return;
    }
    for (std::size_t at = rows.size() - numbered.size(); at < rows.size(); ++at) {
        std::string& cell = first_filled(rows[at]);
        cell.erase(0, cell.find_first_not_of(" :-", cell.find_first_not_of(digits)));
        marked[at] = true;
    }
    if (!numbered.front().starts_with("1: ") && !numbered.front().starts_with("1 - ")) {
        tell_of_numbers(numbered);
    }
}

void ParsedTable::tell_of_numbers(std::span<const std::string> entries) {
    if (!entries.empty()) {
        list.notices.push_back(fmt::format(
            "a list number is taken off {}. To keep it, add --word-column 1", in_quotes(entries)));
    }
}

/// A Markdown heading; or a first line that ends in a colon, or alone has no number or bullet.
void ParsedTable::take_titles(const std::vector<bool>& marked) {
    if (rows.size() < 2) {
        return;
    }
    const bool stands_over_list = rows.size() >= pattern_rows && !marked.front() &&
                                  std::count(marked.begin(), marked.end(), false) == 1;
    const bool introduces = rows.front().cell(0).ends_with(':');
    const int title_line = introduces || stands_over_list ? rows.front().line : 0;
    std::erase_if(rows, [&](const TableRow& row) {
        const std::string_view text = row.cell(0);
        const std::size_t hashes = std::min(text.size(), text.find_first_not_of('#'));
        const bool is_heading = hashes > 0 && text.substr(hashes).starts_with(' ');
        const bool is_title = row.cells.size() == 1 && (is_heading || row.line == title_line);
        if (is_title) {
            leave_out_title(row);
        }
        return is_title;
    });
}

void ParsedTable::leave_out_title(const TableRow& row) {
    list.remark(fmt::format("line {} is taken for a title, and left out", row.line),
                fmt::format(": {}. To keep it, add --header no", in_quotes(row.cells)));
}

bool ParsedTable::follows_gap(std::size_t row) const {
    return row > 0 && row < rows.size() && rows[row].line > rows[row - 1].last_line + 1;
}

std::string in_quotes(std::span<const std::string> pieces) {
    constexpr std::size_t max = 10;
    constexpr std::size_t longest = 80;
    std::vector<std::string> shown;
    for (const std::string& piece : pieces) {
        if (!piece.empty()) {
            const std::string start = fmt::format("{:.{}}", piece, longest);
            shown.push_back(fmt::format("\"{}{}\"", start, start == piece ? "" : "..."));
        }
    }
    std::string text = join_first(shown, max);
    std::ranges::replace_if(
        text, [](char c) { return c == '\n' || c == '\t'; }, ' ');
    return text;
}

} // namespace fanfold
