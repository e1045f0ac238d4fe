#include "engine/basic/atari/text/program_file.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/listing_reader.hpp"
#include "engine/basic/atari/text/loose_program.hpp"
#include "engine/basic/atari/text/proofreading.hpp"
#include "engine/basic/atari/text/tokeniser.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/charset.hpp"

#include <algorithm>
#include <set>

namespace fanfold::atari {
namespace {

/// A file is not Atari BASIC if more than this many lines, and over half of them, are wrong.
constexpr std::size_t max_errors = 10;
/// Enough of a line to find the place by.
constexpr std::size_t longest_quoted = 24;

/// As BASIC stores a line that it cannot read.
Bytes error_line(int number, ByteView statement) {
    constexpr std::size_t longest_statement = 249;
    const Bytes rest = static_cast<char>(Statement::SyntaxError) +
                       Bytes(statement.substr(0, longest_statement)) + line_end;
    return little16(number) + Bytes(2, static_cast<char>(line_header_size + 1 + rest.size())) +
           rest;
}

class ListingTokeniser {
public:
    ProgramFile read(const Rows& listing) && {
        for (const Row& row : listing.rows) {
            with_error_context(fmt::format("line {} of the file", row.place), [&] { add(row); });
            if (wrong_.size() > max_errors && 2 * wrong_.size() > seen_.size()) {
                throw Error("this is not Atari BASIC: there are syntax errors in {}",
                            lines_named(wrong_));
            }
        }
        if (seen_.empty()) {
            throw Error("this is not an Atari BASIC program: no line in it starts with a number");
        }
        ProgramFile read{program_.workspace.saved(), listing.notices, wrong_.size()};
        const auto tell = [&read](const std::vector<int>& lines, std::string_view what) {
            if (!lines.empty()) {
                read.notices.push_back(fmt::format("{} {}", what, lines_named(lines)));
            }
        };
        tell(unnumbered_, "left out, for want of a line number: the file's");
        tell(bare_numbers_,
             "only a number, which may be the wrapped end of the line above: the file's");
        tell(lower_case_, "put into capitals:");
        tell(repeated_, "given more than once, and the last is kept:");
        tell(wrong_, "there is a syntax error in");
        if (!wrong_.empty()) {
            read.notices.back() += causes_;
        }
        if (!listing.letters.empty()) {
            const Verdict verdict = proofread(read.saved, listing.letters);
            read.notices.insert(read.notices.begin(), verdict.words);
            read.has_slips = verdict.found_slips;
        }
        return read;
    }

private:
    void add(const Row& row) {
        const ByteView text = trim(row.text);
        const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
        if (digits == 0) {
            unnumbered_.insert(unnumbered_.end(), text.empty() ? 0 : 1, row.place);
            return;
        }
        const std::int64_t number = parse_integer(text.substr(0, digits)).value_or(direct_line);
        if (number >= direct_line) {
            throw Error("a line's number is at most {}", direct_line - 1);
        }
        bare_numbers_.insert(bare_numbers_.end(), digits == text.size() ? 1 : 0, row.place);
        const TokenisedLine line =
            tokenised(row, static_cast<int>(number), trim(text.substr(digits)));
        for (const Bytes& name : line.new_variables) {
            program_.workspace.add_variable(names_.emplace_back(name));
        }
        program_.workspace.store(line.bytes);
        repeated_.insert(repeated_.end(), seen_.insert(line.number()).second ? 0 : 1,
                         line.number());
    }

    TokenisedLine tokenised(const Row& row, int number, ByteView statement) {
        const auto refuse = [&](std::string_view cause) {
            wrong_.push_back(number);
            causes_ +=
                fmt::format("\n  line {} (line {} of the file): {}", number, row.place, cause);
        };
        // LIST shows a line with its syntax error in this way.
        if (const std::string start = fmt::format("{} {} ", number, statement_names.back());
            row.text.starts_with(start)) {
            return {error_line(number, ByteView(row.text).substr(start.size()))};
        }
        if (!row.lacked.empty()) {
            refuse("the Atari has no character " + row.lacked);
            return {error_line(number, statement)};
        }
        try {
            TokenisedLine line = tokenise(row.text, names_);
            TokenisedLine capitals =
                line.has_error ? tokenise(in_capitals_outside_quotes(row.text), names_) : line;
            if (capitals.has_error) {
                const Bytes rest = row.text.substr(std::min(capitals.error_place, row.text.size()),
                                                   longest_quoted);
                refuse("it is marked at " + (rest.empty() ? "the end" : text_of_atascii(rest)));
                return line;
            }
            lower_case_.insert(lower_case_.end(), line.has_error ? 1 : 0, number);
            return capitals;
        } catch (const Error& error) {
            refuse(error.what());
            return {error_line(number, statement)};
        }
    }

    LooseProgram program_;
    std::vector<Bytes> names_;
    std::set<int> seen_;
    // What was odd.
    std::vector<int> unnumbered_;
    std::vector<int> bare_numbers_;
    std::vector<int> lower_case_;
    std::vector<int> repeated_;
    std::vector<int> wrong_;
    std::string causes_;
};

void require_sound(const ParsedStatement& statement, int variables) {
    bool is_foreign = statement.name > Statement::SyntaxError;
    bool is_damaged = !statement.is_whole;
    for (const ParsedStatement::Item& item : statement.items) {
        if (item.token >= Token::FirstVariable) {
            is_damaged = is_damaged || variable_of(item.token) >= variables;
        } else {
            is_foreign = is_foreign || !(is_named(item.token) || item.token == Token::Number ||
                                         item.token == Token::Text);
        }
    }
    if (is_foreign) {
        throw Error("this is not Atari BASIC, but a dialect such as Turbo-BASIC XL or BASIC XE");
    }
    if (is_damaged) {
        throw Error("the program is damaged");
    }
}

} // namespace

bool is_saved_program(ByteView file) {
    // The table of names is 256 bytes into the workspace, or a little more after revision B.
    return file.size() >= 4 && little16_at(file, 0) == 0 && little16_at(file, 2) >= 256 &&
           little16_at(file, 2) < 4096;
}

/// A data file has the same line ends, and its first record may be a number too.
bool is_listed_program(ByteView file) {
    const std::size_t end = file.find_last_not_of(ByteView("\0\x1A\r\n", 4));
    if (end == file.npos || file[end] != line_end || is_valid_utf8(file)) {
        return false;
    }
    std::vector<Bytes> lines = split(file.substr(0, end), line_end);
    std::erase(lines, "");
    const auto numbered = std::ranges::count_if(lines, [](const Bytes& line) {
        return is_digit(line.front()) && line.find_first_not_of("0123456789") != line.npos;
    });
    return !lines.empty() && is_digit(lines.front().front()) && 2 * numbered >= std::ssize(lines);
}

bool is_text_listing(ByteView file, const TextDecoder& decoder) {
    try {
        int filled = 0;
        int good = 0;
        bool does_something = false;
        for (const Row& row : rows_of_file(file, decoder, "").rows) {
            const Bytes& text = row.text;
            filled += trim(text).empty() ? 0 : 1;
            const TokenisedLine line = tokenise(in_capitals_outside_quotes(text), {});
            if (!line.has_error && line.number() < direct_line &&
                line.bytes.size() > line_header_size) {
                ++good;
                // A full stop is short for REM, so any list of numbers and dots is good BASIC.
                does_something |=
                    static_cast<Statement>(line.bytes[line_header_size + 1]) != Statement::Rem;
            } else if (starts_with_statement(text)) {
                ++good;
            }
        }
        return does_something && 4 * good >= 3 * filled;
    } catch (const Error&) {
        return false;
    }
}

ProgramFile read_program(ByteView file, const TextDecoder& decoder, std::string_view notation) {
    if (!is_saved_program(file)) {
        return ListingTokeniser().read(rows_of_file(file, decoder, notation));
    }
    require_revision_c(file);
    const LooseProgram program(file);
    ProgramFile read{program.workspace.saved()};
    if (program.has_spoilt_names()) {
        read.notices.emplace_back("it is protected: its variables' names are spoilt, so a listing "
                                  "calls them V0, V1 and so on");
    }
    return read;
}

void require_revision_c(ByteView saved) {
    if (saved.size() > 2 && saved[0] != 0 && saved[1] == 0) {
        throw Error("this is not Atari BASIC, but a dialect such as BASIC XE");
    }
    const LooseProgram program(saved);
    const Workspace& workspace = program.workspace;
    for (const int line : workspace.lines()) {
        with_error_context(fmt::format("line {}", workspace.number_of(line)), [&] {
            for (const ParsedStatement& statement : parse_line(*program.memory, line)) {
                require_sound(statement, workspace.variable_count());
            }
        });
    }
    constexpr std::size_t header_size = Workspace::saved_header_size;
    // Loading ends the lines at the first that has no length, so look at the file itself.
    const std::size_t offset =
        header_size + workspace.end_of_lines() - workspace.start_of(Workspace::Names);
    const std::size_t size = header_size + little16_at(saved, 12) - little16_at(saved, 2);
    if (offset > size || (offset + 2 <= size && little16_at(saved, offset) < direct_line)) {
        throw Error("the program is damaged or protected: a line in it has the wrong length");
    }
}

std::size_t line_count_of(ByteView saved) {
    return LooseProgram(saved).workspace.lines().size();
}

} // namespace fanfold::atari
