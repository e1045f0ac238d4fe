#include "engine/basic/zx81/text/tokeniser.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/zx81/core/program_area.hpp"
#include "engine/basic/zx81/core/report.hpp"
#include "engine/basic/zx81/text/listing_reader.hpp"
#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>
#include <set>

namespace fanfold::zx81 {
namespace {

/// With more, it is in some other language.
constexpr std::size_t max_bad_lines = 500;

class Tokeniser {
public:
    explicit Tokeniser(const Notation& notation) : notation_(notation) {}

    Listing read(std::span<const Row> rows) && {
        for (const Row& row : rows) {
            row.is_basic() ? read_line(row) : read_comment(row);
        }
        find_start();
        return std::move(listing_);
    }

private:
    void read_comment(const Row& row) {
        const std::string comment = ascii_lower(trim(to_utf8(row.text)));
        if (comment.starts_with(start_directive)) {
            start_ = parse_integer(comment.substr(start_directive.size()));
            if (!start_) {
                throw Error("line {} of the file: {} needs a line number", row.place,
                            start_directive);
            }
        }
        for (const auto& [directive, what] : {std::pair{"#!basic-vars", "saved variables"},
                                              {"#!dfile:", "screen's rows"},
                                              {"#!system-vars", "system variables"}}) {
            if (comment.starts_with(directive) && told_.insert(directive).second) {
                listing_.notices.push_back(
                    fmt::format("its {}, after {}, are left out", what, directive));
            }
        }
    }

    /// As with GOTO, a line that is missing stands for the next.
    void find_start() {
        BasicProgram& program = listing_.program;
        if (!listing_.bad_lines.empty()) {
            return;
        }
        for (const ProgramLine& line : lines_of(program.lines)) {
            if (line.number >= start_.value_or(0)) {
                program.start = line.bytes.data() - program.lines.data();
                return;
            }
        }
        if (start_) {
            throw Error("the listing is to start at line {}, and ends before that", *start_);
        }
    }

    void read_line(const Row& row) {
        const TypedStatement typed = checked_statement(row, notation_);
        const bool is_bytes = row.text[row.number_at] == '{';
        if (const std::string fault = is_bytes ? "" : fault_in_number(row); !fault.empty()) {
            add_mistake(row, typed, row.number_at, fault);
        } else if (typed.misprint) {
            add_mistake(row, typed, row.statement_at + typed.misprint->place,
                        typed.misprint->cause);
        } else {
            try {
                listing_.program.lines += is_bytes
                                              ? typed.codes
                                              : program_line(static_cast<int>(previous_number_),
                                                             with_values(typed.codes));
            } catch (const Report&) {
                add_mistake(row, typed, row.statement_at + typed.places.front(),
                            "a number in this line is past 1.7E38");
            }
        }
        if (listing_.program.lines.size() > largest_program) {
            throw Error("{}: by here the program has more than {} bytes, which no ZX81 holds",
                        place_of(row, row.statement_at), largest_program);
        }
    }

    std::string fault_in_number(const Row& row) {
        const std::optional<std::int64_t> number = parse_integer(row.number());
        if (row.number().empty()) {
            return "a line starts with its number, unless the one above ends in \\";
        }
        if (!number || *number > last_line_number) {
            return fmt::format("line numbers go up to {}", last_line_number);
        }
        if (*number <= previous_number_) {
            return fmt::format("line numbers must rise, and the one before is {}",
                               previous_number_);
        }
        previous_number_ = *number;
        return "";
    }

    static std::string place_of(const Row& row, std::size_t place) {
        const auto start = std::ranges::upper_bound(row.starts, place) - 1;
        const std::string where =
            fmt::format("line {} of the file, column {}", row.place + (start - row.starts.begin()),
                        place - *start + 1);
        const std::optional<std::int64_t> number = parse_integer(row.number());
        return number ? fmt::format("line {} ({})", *number, where) : where;
    }

    void add_mistake(const Row& row, const TypedStatement& typed, std::size_t place,
                     std::string_view cause) {
        const std::int64_t number = parse_integer(row.number()).value_or(0);
        listing_.bad_lines.push_back(
            {.number = number <= last_line_number ? static_cast<int>(number) : 0,
             .text = printable(trim(to_utf8(row.statement()))),
             .mistake = fmt::format("{}: {}", place_of(row, place), cause),
             .draft = statement_text(typed.codes)});
        if (listing_.bad_lines.size() > max_bad_lines) {
            throw Error("this is not ZX81 BASIC: more than {} lines are wrong, from {}",
                        max_bad_lines, listing_.bad_lines.front().mistake);
        }
    }

    const Notation& notation_;
    Listing listing_;
    std::optional<std::int64_t> start_;
    std::int64_t previous_number_ = -1;
    std::set<std::string_view> told_;
};

} // namespace

Listing read_listing(std::string_view text, std::string_view notation) {
    require_size_within(text.size(), listing_size_limit, "a listing");
    const std::vector<Row> rows = rows_of(text);
    const ChosenNotation chosen = choose_notation(rows, notation);
    Listing listing = Tokeniser(chosen.notation).read(rows);
    listing.notices.insert(listing.notices.begin(), chosen.notices.begin(), chosen.notices.end());
    return listing;
}

std::string mistakes_in(std::span<const ProgramListing::Line> bad_lines) {
    std::string text =
        bad_lines.size() > 1 ? fmt::format("{} lines have mistakes", bad_lines.size()) : "";
    for (const ProgramListing::Line& line : bad_lines) {
        text += (text.empty() ? "" : "\n  ") + line.mistake;
    }
    return text;
}

BasicProgram tokenise(std::string_view listing) {
    Listing read = read_listing(listing, notations().front().name);
    if (!read.bad_lines.empty()) {
        throw Error("{}", mistakes_in(read.bad_lines));
    }
    return std::move(read.program);
}

} // namespace fanfold::zx81
