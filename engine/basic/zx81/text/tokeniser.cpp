#include "engine/basic/zx81/text/tokeniser.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/core/report.hpp"
#include "engine/basic/zx81/text/notation.hpp"
#include "engine/basic/zx81/text/syntax.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>

namespace fanfold::zx81 {
namespace {

constexpr std::u32string_view blanks = U" \t\u00A0";
/// How much of a line an error shows.
constexpr std::size_t characters_quoted = 24;

/// Two backslashes are a pound sign.
bool is_continued(std::string_view row) {
    return (row.size() - (row.find_last_not_of('\\') + 1)) % 2 == 1;
}

class Tokeniser {
public:
    BasicProgram read(const std::vector<std::string>& rows) && {
        for (std::size_t row = 0; row < rows.size(); ++row) {
            first_row_ = row + 1;
            const std::string_view bare = trim(rows[row]);
            if (bare.starts_with('#')) {
                read_comment(bare);
                continue;
            }
            text_.clear();
            row_starts_ = {0};
            for (; row + 1 < rows.size() && is_continued(trim_right(rows[row])); ++row) {
                text_ += to_utf32(trim_right(rows[row]));
                text_.pop_back();
                row_starts_.push_back(text_.size());
            }
            text_ += to_utf32(rows[row]);
            read_line();
        }
        find_start();
        return std::move(program_);
    }

private:
    void read_comment(std::string_view comment) {
        if (ascii_lower(comment).starts_with(start_directive)) {
            start_ = parse_integer(comment.substr(start_directive.size()));
            if (!start_) {
                throw Error("line {} of the file: {} needs a line number", first_row_,
                            start_directive);
            }
        }
    }

    /// As with GOTO, a line that is missing stands for the next.
    void find_start() {
        for (const ProgramLine& line : lines_of(program_.lines)) {
            if (line.number >= start_.value_or(0)) {
                program_.start = line.bytes.data() - program_.lines.data();
                return;
            }
        }
        if (start_) {
            throw Error("the listing is to start at line {}, and ends before that", *start_);
        }
    }

    void read_line() {
        number_.reset();
        statement_at_ = text_.find_first_not_of(blanks);
        if (statement_at_ == text_.npos) {
            return;
        }
        try {
            program_.lines += text_[statement_at_] == '{' ? typed().codes : numbered_line();
        } catch (const Misprint& misprint) {
            refuse(statement_at_ + misprint.place, misprint.cause);
        }
        if (program_.lines.size() > largest_program) {
            refuse(statement_at_, fmt::format("by here the program has more than {} bytes, which "
                                              "no ZX81 holds",
                                              largest_program));
        }
    }

    TypedStatement typed() const { return read_statement(text_.substr(statement_at_)); }

    void read_number() {
        const std::size_t end =
            std::min(text_.find_first_not_of(U"0123456789", statement_at_), text_.size());
        if (end == statement_at_) {
            throw Misprint{0, "a line starts with its number, unless the one above ends in \\"};
        }
        number_ = parse_integer(to_utf8(text_.substr(statement_at_, end - statement_at_)));
        if (!number_ || *number_ > last_line_number) {
            throw Misprint{0, fmt::format("line numbers go up to {}", last_line_number)};
        }
        if (*number_ <= previous_number_) {
            throw Misprint{0, fmt::format("line numbers must rise, and the one before is {}",
                                          previous_number_)};
        }
        previous_number_ = *number_;
        statement_at_ = end;
    }

    Bytes numbered_line() {
        read_number();
        const TypedStatement statement = typed();
        check_syntax(statement);
        try {
            return program_line(static_cast<int>(*number_), with_values(statement.codes));
        } catch (const Report&) {
            throw Misprint{statement.places.front(), "a number in this line is past 1.7E38"};
        }
    }

    void check_syntax(const TypedStatement& statement) const {
        if (statement.codes.empty()) {
            throw Misprint{0, "the line has only a number"};
        }
        if (!is_command_code(byte_at(statement.codes, 0))) {
            throw Misprint{statement.places.front(),
                           "a command such as LET or PRINT must come first"};
        }
        const Bytes digits_only = without_values(statement.codes, Values::All);
        const auto [fault, overflowed, stored] = check_statement(digits_only);
        if (!fault || overflowed) {
            return;
        }
        if (*fault >= digits_only.size()) {
            throw Misprint{text_.find_last_not_of(blanks) + 1 - statement_at_,
                           "the statement is not finished"};
        }
        // Values that were spelt out have places too.
        const auto is_before_fault = [&, at = *fault](const std::size_t& place) {
            const std::size_t length = &place - statement.places.data() + 1;
            return without_values(statement.codes.substr(0, length), Values::All).size() <= at;
        };
        const std::size_t place = *std::partition_point(
            statement.places.begin(), statement.places.end() - 1, is_before_fault);
        const std::string found =
            printable(trim_right(to_utf8(text_.substr(statement_at_ + place, characters_quoted))));
        throw Misprint{place, "the ZX81 marks a syntax error at " + found};
    }

    [[noreturn]] void refuse(std::size_t place, std::string_view cause) const {
        const auto start = std::ranges::upper_bound(row_starts_, place) - 1;
        const std::string where =
            fmt::format("line {} of the file, column {}",
                        first_row_ + (start - row_starts_.begin()), place - *start + 1);
        if (number_) {
            throw Error("line {} ({}): {}", *number_, where, cause);
        }
        throw Error("{}: {}", where, cause);
    }

    BasicProgram program_;
    std::optional<std::int64_t> start_;
    std::int64_t previous_number_ = -1;

    // The line in hand, which may be joined from several rows of the file.
    std::u32string text_;
    std::size_t first_row_ = 0;
    std::vector<std::size_t> row_starts_;
    std::optional<std::int64_t> number_;
    std::size_t statement_at_ = 0;
};

} // namespace

BasicProgram tokenise(std::string_view listing) {
    require_size_within(listing.size(), listing_size_limit, "a listing");
    return Tokeniser().read(split_lines(listing));
}

} // namespace fanfold::zx81
