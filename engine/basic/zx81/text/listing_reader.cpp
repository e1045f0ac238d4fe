#include "engine/basic/zx81/text/listing_reader.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/text/syntax.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::zx81 {
namespace {

constexpr std::u32string_view blanks = U" \t\u00A0";
/// How much of a line a message shows.
constexpr std::size_t characters_quoted = 24;

/// Two backslashes are a pound sign.
bool is_continued(std::string_view row) {
    return (row.size() - (row.find_last_not_of('\\') + 1)) % 2 == 1;
}

std::string quoted_from(std::u32string_view text, std::size_t place) {
    return printable(trim_right(to_utf8(text.substr(place, characters_quoted))));
}

std::optional<Misprint> syntax_fault(const TypedStatement& statement, std::u32string_view text) {
    if (statement.codes.empty()) {
        return Misprint{0, "the line has only a number"};
    }
    if (!is_command_code(byte_at(statement.codes, 0))) {
        return Misprint{statement.places.front(), "a command such as LET or PRINT must come first"};
    }
    const Bytes digits_only = without_values(statement.codes, Values::All);
    const auto [fault, overflowed, stored] = check_statement(digits_only);
    if (!fault || overflowed) {
        return std::nullopt;
    }
    if (*fault >= digits_only.size()) {
        return Misprint{text.find_last_not_of(blanks) + 1, "the statement is not finished"};
    }
    // Values that were spelt out have places too.
    const auto is_before_fault = [&, at = *fault](const std::size_t& place) {
        const std::size_t length = &place - statement.places.data() + 1;
        return without_values(statement.codes.substr(0, length), Values::All).size() <= at;
    };
    const std::size_t place = *std::partition_point(statement.places.begin(),
                                                    statement.places.end() - 1, is_before_fault);
    return Misprint{place, "the ZX81 marks a syntax error at " + quoted_from(text, place)};
}

/// The ambiguous rows, as one notation reads them.
struct Reading {
    const Notation* notation;
    std::vector<TypedStatement> statements;
    int bad_rows = 0;
    unsigned forms = 0;
};

bool may_hold_escape(const Row& row) {
    const auto starts_escape = [](char32_t c) {
        return c > 'Z' || c == '%' || c == '#' || c == '@';
    };
    return row.is_basic() &&
           (std::ranges::any_of(row.text, starts_escape) || row.text.find(U"VAL") != row.text.npos);
}

/// No further than the end of its string.
std::string quoted_escape(const Row& row, std::size_t place) {
    const std::u32string_view text = row.statement();
    return quoted_from(text.substr(0, text.find('"', place + 2)), std::min(place, text.size()));
}

std::string place_of(const Row& row) {
    return row.number().empty() ? "a command" : "line " + row.number();
}

/// Empty if they agree on every row that both can read, and that has one of `forms` in `other`.
std::string doubt_between(std::span<const Row* const> rows, const Reading& chosen,
                          const Reading& other, unsigned forms = 0) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const TypedStatement& ours = chosen.statements[index];
        const TypedStatement& theirs = other.statements[index];
        if (ours.misprint || theirs.misprint || ours.codes == theirs.codes ||
            (forms != 0 && (theirs.forms & forms) == 0)) {
            continue;
        }
        const std::size_t same =
            std::ranges::mismatch(ours.codes, theirs.codes).in1 - ours.codes.begin();
        const std::size_t place = std::min(ours.places[std::min(same, ours.places.size() - 1)],
                                           theirs.places[std::min(same, theirs.places.size() - 1)]);
        return notation_doubt(quoted_escape(*rows[index], place), place_of(*rows[index]),
                              other.notation->name);
    }
    return "";
}

/// Quotes the first thing that our notation reads, and the nearest other does not.
std::string mixture_notice(std::span<const Row* const> rows, const Reading& ours,
                           const Reading& nearest) {
    std::size_t index = 0;
    while (ours.statements[index].misprint || !nearest.statements[index].misprint) {
        ++index;
    }
    const Row& row = *rows[index];
    return fmt::format(
        "{} in {} is not in {}'s notation, so it is read as a mixture, as with --notation fanfold",
        quoted_escape(row, nearest.statements[index].misprint.value().place), place_of(row),
        nearest.notation->title);
}

std::vector<Reading> readings_of(std::span<const Row* const> rows) {
    std::vector<Reading> readings;
    for (const Notation& notation : notations()) {
        Reading& reading = readings.emplace_back(Reading{&notation});
        for (const Row* row : rows) {
            const TypedStatement& typed =
                reading.statements.emplace_back(checked_statement(*row, notation));
            reading.bad_rows += typed.misprint ? 1 : 0;
            reading.forms |= typed.misprint ? 0 : typed.forms;
        }
    }
    return readings;
}

} // namespace

std::string Row::number() const {
    return to_utf8(text.substr(number_at, statement_at - number_at));
}

std::vector<Row> rows_of(std::string_view text) {
    require_line_breaks(text, [](std::string_view word) {
        return is_command_code(keyword_code(word).value_or(0));
    });
    const std::vector<std::string> lines = split_lines(text);
    std::vector<Row> rows;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        Row& row = rows.emplace_back(Row{.place = line + 1, .starts = {0}});
        const bool is_comment = trim(lines[line]).starts_with('#');
        for (; !is_comment && line + 1 < lines.size() && is_continued(trim_right(lines[line]));
             ++line) {
            row.text += to_utf32(trim_right(lines[line]));
            row.text.pop_back();
            row.starts.push_back(row.text.size());
        }
        row.text += to_utf32(lines[line]);
        row.number_at = std::min(row.text.find_first_not_of(blanks), row.text.size());
        row.statement_at =
            std::min(row.text.find_first_not_of(U"0123456789", row.number_at), row.text.size());
    }
    return rows;
}

TypedStatement checked_statement(const Row& row, const Notation& notation) {
    TypedStatement typed = read_statement(row.statement(), notation);
    const bool is_bytes = row.text[row.number_at] == '{';
    if (!typed.misprint && !is_bytes) {
        typed.misprint = syntax_fault(typed, row.statement());
    }
    return typed;
}

ChosenNotation choose_notation(std::span<const Row> rows, std::string_view named) {
    if (const auto found = std::ranges::find(notations(), named, &Notation::name);
        found != notations().end()) {
        return {*found};
    }
    // A program has fewer lines than this, so more need not be looked at.
    constexpr std::size_t max_rows = 8000;
    std::vector<const Row*> telling;
    for (const Row& row : rows) {
        telling.insert(telling.end(), telling.size() < max_rows && may_hold_escape(row) ? 1 : 0,
                       &row);
    }
    const std::vector<Reading> readings = readings_of(telling);
    const int fewest = std::ranges::min(readings, {}, &Reading::bad_rows).bad_rows;
    const Reading& ours = readings.front();
    const bool is_ours = ours.bad_rows == fewest && (ours.forms & ~form::own) == 0;
    // Of several that explain it, one that agrees with ours comes first.
    const auto rank = [&](const Reading& reading) {
        return std::pair{reading.bad_rows, !doubt_between(telling, ours, reading).empty()};
    };
    const Reading& best = *std::ranges::min_element(std::span(readings).subspan(1), {}, rank);
    const bool is_mixed = !is_ours && best.bad_rows > fewest;
    const Reading& chosen = is_ours || is_mixed ? ours : best;

    std::string notice = is_ours ? ""
                         : is_mixed
                             ? mixture_notice(telling, ours, best)
                             : fmt::format("it is read in {}'s notation", chosen.notation->title);
    std::vector<const Reading*> told;
    for (const Reading& other : readings) {
        const bool is_rival = is_mixed || other.bad_rows == fewest;
        const std::string doubt =
            doubt_between(telling, chosen, other, is_rival ? 0 : form::unmistakable);
        const auto agrees = [&](const Reading* one) {
            return doubt_between(telling, *one, other).empty();
        };
        if (!doubt.empty() && std::ranges::none_of(told, agrees)) {
            notice += (notice.empty() ? "" : "; ") + doubt;
            told.push_back(&other);
        }
    }
    return {*chosen.notation, std::vector<std::string>(notice.empty() ? 0 : 1, notice)};
}

} // namespace fanfold::zx81
