#include "engine/basic/zx81/text/listing_text.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/basic/zx81/core/literal.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/text/listing_reader.hpp"
#include "engine/basic/zx81/text/notation.hpp"
#include "engine/basic/zx81/text/spelling.hpp"
#include "engine/basic/zx81/text/syntax.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>

namespace fanfold::zx81 {
namespace {

constexpr std::size_t printer_columns = 32;
constexpr std::string_view decimal_digits = "0123456789";

bool reads_back(const std::string& text, ByteView bytes) {
    try {
        return tokenise(text).lines == bytes;
    } catch (const Error&) {
        return false;
    }
}

/// Whatever follows the line number, if there is one.
std::string_view after_number(std::string_view line) {
    return line.substr(std::min(line.find_first_not_of(decimal_digits), line.size()));
}

bool starts_with_command(std::string_view statement) {
    const std::string capitals = ascii_upper(trim(statement));
    const std::string word =
        capitals.substr(0, capitals.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    return word == "GO" || is_command_code(keyword_code(word).value_or(0));
}

/// A keyword brings a space before it unless the last thing printed was one.
Bytes listed_codes(const ProgramLine& line) {
    Bytes shown = encode(fmt::format("{:4} ", line.number));
    for (std::size_t at = 0; at < line.statement.size() && line.statement[at] != newline; ++at) {
        const std::uint8_t code = line.statement[at];
        if (code == number_marker) {
            at += number_size;
        } else if ((code & token_bit) == 0) {
            shown += static_cast<char>(code);
        } else {
            const ByteView word = spelling_of_token(code);
            shown += word.substr(word.front() == ' '_zx && shown.back() == ' '_zx ? 1 : 0);
        }
    }
    return shown;
}

} // namespace

std::string line_text(ByteView statement) {
    return statement_text(without_values(statement, Values::All));
}

std::string write_listing(const BasicProgram& program) {
    std::string text;
    std::size_t offset = 0;
    int previous_number = -1;
    for (const ProgramLine& line : lines_of(program.lines)) {
        if (offset == program.start && offset > 0 && line.number > previous_number) {
            text.insert(0, fmt::format("{}{}\n", start_directive, line.number));
        }
        const std::string row = fmt::format(
            "{} {}\n", line.number,
            statement_text(without_values(line.statement, Values::ThoseThatMatchTheirDigits)));
        if (line.number > previous_number && reads_back(row, line.bytes)) {
            text += row;
            previous_number = line.number;
        } else {
            // No one could have typed this line. It is shown as a comment, and kept as bytes.
            text += "# " + row + bytes_text(line.bytes) + '\n';
        }
        offset += line.bytes.size();
    }
    const ByteView left_over = ByteView(program.lines).substr(offset);
    return left_over.empty() ? text : text + bytes_text(left_over) + '\n';
}

TypedLine typed_line(std::string_view text) {
    text = trim(text);
    const std::string_view statement = after_number(text);
    const std::string_view number = text.substr(0, text.size() - statement.size());
    const TypedStatement typed = read_statement(to_utf32(statement));
    return {encode(number) + without_values(typed.codes, Values::All),
            typed.misprint ? fmt::format("column {}: {}", number.size() + typed.misprint->place + 1,
                                         typed.misprint->cause)
                           : ""};
}

ProgramListing::Paste in_own_notation(std::string_view text, std::string_view notation) {
    const std::vector<Row> rows = rows_of(text);
    const ChosenNotation chosen = choose_notation(rows, notation);
    std::vector<std::string> lines;
    for (const Row& row : rows) {
        const TypedStatement typed = read_statement(row.statement(), chosen.notation);
        // A row that is no statement may be the answer to an INPUT.
        const bool is_rewritten =
            row.is_basic() && !typed.misprint &&
            (!row.number().empty() || !checked_statement(row, chosen.notation).misprint) &&
            typed.codes != read_statement(row.statement()).codes;
        lines.push_back(is_rewritten ? row.number() + ' ' + statement_text(typed.codes)
                                     : to_utf8(row.text));
    }
    const bool ends_line = text.ends_with('\n') || text.ends_with('\r');
    return {join(lines, "\n") + (ends_line ? "\n" : ""), chosen.notices};
}

bool looks_like_listing(std::string_view text) {
    int balance = 0;
    for (const std::string& row : split_lines(text)) {
        const std::string_view line = trim(row);
        if (line.size() > 1 && line[0] == '{' && is_digit(line[1])) {
            ++balance;
        } else if (!line.empty() && line[0] != '#') {
            balance += is_digit(line[0]) && starts_with_command(after_number(line)) ? 1 : -1;
            balance += line.ends_with('\\') ? 1 : 0; // The next row has no number.
        }
    }
    return balance > 0;
}

Bytes printer_listing(ByteView program) {
    Bytes rows;
    for (const ProgramLine& line : lines_of(program)) {
        const Bytes shown = listed_codes(line);
        for (std::size_t first = 0; first < shown.size(); first += printer_columns) {
            rows += shown.substr(first, printer_columns) + char{newline};
        }
    }
    return rows;
}

} // namespace fanfold::zx81
