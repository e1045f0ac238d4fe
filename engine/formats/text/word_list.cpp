#include "engine/formats/text/word_list.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/text/other_formats.hpp"
#include "engine/formats/text/parsed_table.hpp"
#include "engine/formats/text/word_columns.hpp"

#include <algorithm>
#include <array>

// The rules, in the order and with the numbers of docs/word-lists.md:
//  1. Encoding        text_of
//  2. Other formats   refuse_other_formats
//  3. Separator       sheet_of
//  4. Decoration      Sheet
//  5. Numbers         Sheet
//  6. Titles          Sheet, has_title_over_table
//  7. One long line   is_one_long_line
//  8. Header          header_of
//  9. Columns         from_columns
// 10. Doubts          all_notices, which each program calls with its own spelling
namespace fanfold {
namespace {

/// In order of preference. All but the first two are commas of some kind.
constexpr auto separators =
    std::to_array<std::string_view>({"\t", "|", ";", ",", "；", "؛", "，", "、", "،"});
constexpr auto dashes = std::to_array<std::string_view>({" - ", " – ", " — ", " = ", ": "});

bool is_comma(std::string_view separator) {
    return std::find(separators.begin() + 2, separators.end(), separator) != separators.end();
}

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

std::string text_of(std::string_view name, ByteView bytes, const ListOptions& options,
                    std::vector<std::string>& notices) {
    const bool is_unnamed =
        options.encoding.empty() && needs_default_encoding(bytes, options.decoder);
    if (equal_ignoring_case(options.encoding, atascii_encoding) ||
        (is_unnamed && atari::is_atascii(before_end_of_text(bytes)))) {
        return decode_text(atari::records_text(before_end_of_text(bytes)));
    }
    std::string text;
    try {
        text = decode_text(bytes, options.decoder, options.encoding);
    } catch (const Error& error) {
        refuse_other_formats(name, bytes);
        throw Error("{}. --encoding names a list's encoding, such as UTF-16 or macintosh",
                    error.what());
    }
    // One --encoding serves every list of a run, and may not suit them all.
    const bool is_overruled = !options.encoding.empty() && is_valid_utf8(bytes) &&
                              options.decoder.to_utf8(bytes, options.encoding) != bytes &&
                              bytes.find('\0') == bytes.npos;
    if (is_unnamed || is_overruled) {
        std::vector<std::string> lines = split_lines(text);
        std::erase_if(lines, [](const std::string& line) { return to_ascii(line) == line; });
        notices.push_back(fmt::format(
            "it {}, and is read as {}: {}. If that is wrong, name another with --encoding, such as "
            "windows-1250, macintosh or cp437",
            is_unnamed ? "is not Unicode" : "looks like UTF-8",
            is_unnamed ? default_encoding : options.encoding, printable(in_quotes(lines))));
    }
    return text;
}

/// What Excel's "sep=;" or Anki's "#separator:tab" says.
std::optional<std::string> declared_separator(std::string_view text) {
    for (const std::string_view key : {"sep=", "#separator:"}) {
        if (text.starts_with(key) && text.size() > key.size() && text[key.size()] != '\n') {
            const std::string_view value = text.substr(key.size());
            return separator_named(value.substr(0, value.find_first_of(",;\t\n", 1)));
        }
    }
    return std::nullopt;
}

/// Lines such as "fig - a fruit": most have the dash, before any other separator.
bool split_at_dash(ParsedTable& sheet, std::string_view dash) {
    const auto has_dash = [dash](const TableRow& row) {
        return row.cell(0).find(dash) < row.cell(0).find_first_of("\t|;,");
    };
    const std::ptrdiff_t count = std::ranges::count_if(sheet.rows, has_dash);
    if (count < 2 || count * 2 <= std::ssize(sheet.rows)) {
        return false;
    }
    for (TableRow& row : sheet.rows) {
        const std::string_view line = row.cell(0);
        if (const std::size_t at = line.find(dash); at != line.npos) {
            row.cells = {std::string(trim(line.substr(0, at))),
                         std::string(trim(line.substr(at + dash.size())))};
        }
    }
    sheet.separator = dash;
    return true;
}

/// From row `first` on there is one row, or several that were broken after a comma.
bool is_one_long_line(const ParsedTable& sheet, std::size_t first, bool spreadsheet) {
    const std::span rows = std::span(sheet.rows).subspan(first);
    if (rows.size() <= 1) {
        return !rows.empty() && rows.front().filled() > (first == 0 ? 1 : 2);
    }
    return !spreadsheet && is_comma(sheet.separator) && !rows.back().ends_in_separator &&
           std::ranges::all_of(rows.first(rows.size() - 1), &TableRow::ends_in_separator);
}

/// A lone cell over one long line, or over an empty line and a table that has no more of those.
bool has_title_over_table(const ParsedTable& sheet, bool spreadsheet) {
    return sheet.rows.size() > 1 && sheet.rows[0].cells.size() == 1 && sheet.rows[1].filled() > 1 &&
           !is_one_long_line(sheet, 0, spreadsheet) &&
           (is_one_long_line(sheet, 1, spreadsheet) ||
            (sheet.rows.size() > 2 && sheet.follows_gap(1) && !sheet.follows_gap(2)));
}

/// A tab that only indents or trails separates nothing, and a bar only a Markdown table's cells.
std::ptrdiff_t rows_split(const ParsedTable& sheet) {
    return std::ranges::count_if(sheet.rows, [&sheet](const TableRow& row) {
        if (is_comma(sheet.separator)) {
            return row.cells.size() > 1 || row.ends_in_separator;
        }
        return sheet.separator == "|" ? row.cell(0).empty() : row.filled() > 1;
    });
}

ParsedTable table_of(std::string_view text, bool spreadsheet, const ListOptions& options) {
    if (const auto given = options.separator ? options.separator : declared_separator(text)) {
        return {text, *given, options};
    }
    const bool commas_separate = spreadsheet || options.commas == Commas::Separate ||
                                 options.header == true || options.word_column ||
                                 options.clue_column;
    std::optional<ParsedTable> best;
    std::ptrdiff_t max_split = 0;
    for (const std::string_view separator : separators) {
        if (text.find(separator) == text.npos) {
            continue;
        }
        ParsedTable sheet(text, std::string(separator), options);
        if (header_of(sheet, false) && options.header != false && sheet.rows.size() > 1) {
            return sheet;
        }
        const std::ptrdiff_t split = rows_split(sheet);
        const bool is_enough =
            split * 2 > std::ssize(sheet.rows) || is_one_long_line(sheet, 0, spreadsheet) ||
            (split * 2 == std::ssize(sheet.rows) && has_title_over_table(sheet, spreadsheet));
        if (is_enough && split > max_split && (commas_separate || !is_comma(separator))) {
            best = std::move(sheet);
            max_split = split;
        }
    }
    ParsedTable lines(text, "", options);
    const bool has_dashes = !spreadsheet && std::ranges::any_of(dashes, [&](std::string_view dash) {
        return split_at_dash(lines, dash);
    });
    return best && !has_dashes ? std::move(*best) : std::move(lines);
}

WordList list_in(std::string_view text, bool spreadsheet, const ListOptions& options) {
    ParsedTable sheet = table_of(text, spreadsheet, options);
    std::optional<std::size_t> header =
        options.header == false ? std::nullopt : header_of(sheet, spreadsheet);
    if (options.header == true && !header && !sheet.rows.empty()) {
        header = first_row_of_table(sheet);
    }
    const bool has_title = !header && !options.header && has_title_over_table(sheet, spreadsheet);
    const std::size_t first = header.value_or(has_title ? 1 : 0);
    // A long line may well hold "question, answer". It is a header only if it starts so.
    const bool is_long_line = options.header != true && !options.word_column &&
                              !options.clue_column && is_one_long_line(sheet, first, spreadsheet) &&
                              !(header && leads_with_headings(sheet, first));
    if (is_long_line || (options.word_column == ListOptions::every_column && !sheet.rows.empty())) {
        const int first_line = sheet.rows[first].line + (header && !is_long_line ? 1 : 0);
        return from_every_cell({text, sheet.separator, options, true}, first_line);
    }
    if (has_title) {
        sheet.leave_out_title(sheet.rows.front());
        sheet.rows.erase(sheet.rows.begin());
    }
    return from_columns(std::move(sheet), header, options);
}

} // namespace

std::string separator_named(std::string_view name) {
    constexpr auto names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"none", ""},
                                                                      {"tab", "\t"},
                                                                      {"\\t", "\t"},
                                                                      {"space", " "},
                                                                      {"comma", ","},
                                                                      {"semicolon", ";"},
                                                                      {"colon", ":"},
                                                                      {"pipe", "|"}});
    const auto found = std::ranges::find_if(
        names, [name](const auto& pair) { return equal_ignoring_case(pair.first, name); });
    return std::string(found == names.end() ? name : found->second);
}

WordList read_word_list(std::string_view name, ByteView bytes, const ListOptions& options) {
    return with_error_context(name, [&] {
        require_size_within(bytes.size(), word_list_size_limit, "a word list");
        std::vector<std::string> notices;
        const std::string text = without_invisibles(text_of(name, bytes, options, notices));
        if (!options.separator) {
            refuse_other_formats(name, text);
        }
        const bool is_spreadsheet = extension_of(name) == ".csv" || extension_of(name) == ".tsv";
        WordList list = list_in(text, is_spreadsheet, options);
        if (list.entries.empty()) {
            throw Error("there are no words in it");
        }
        list.notices.insert(list.notices.begin(), notices.begin(), notices.end());
        list.remarks = first_notices(std::move(list.remarks));
        return list;
    });
}

std::vector<std::string> first_notices(std::vector<std::string> notices) {
    constexpr std::size_t max = 20;
    if (notices.size() > max) {
        notices[max - 1] = fmt::format("and {} more", notices.size() - max + 1);
        notices.resize(max);
    }
    return notices;
}

} // namespace fanfold
