#include "engine/basic/atari/text/program_file.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/text/compute_notation.hpp"
#include "engine/basic/atari/text/lister.hpp"
#include "engine/basic/atari/text/loose_program.hpp"
#include "engine/basic/atari/text/proofreading.hpp"
#include "engine/basic/atari/text/tokeniser.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/charset.hpp"

#include <algorithm>
#include <set>

namespace fanfold::atari {
namespace {

/// A program holds fewer than this, since its shortest line takes six bytes.
constexpr std::size_t max_listing_lines = 8000;
/// Past this many, with most of its lines among them, a file is in some other language.
constexpr std::size_t max_errors = 10;
/// Enough of a line to find the place by.
constexpr std::size_t longest_quoted = 24;

Bytes in_capitals_outside_quotes(ByteView line) {
    Bytes changed;
    bool quoted = false;
    for (const char c : line) {
        quoted = quoted != (c == '"');
        changed += quoted || c < 0 ? c : static_cast<char>(ascii_upper(static_cast<char32_t>(c)));
    }
    return changed;
}

/// A line that LIST showed with its syntax error, as it was stored.
std::optional<Bytes> listed_error(ByteView text, const TokenisedLine& line) {
    const std::string start = fmt::format("{} {} ", line.number(), statement_names.back());
    if (!line.has_error || !text.starts_with(start)) {
        return std::nullopt;
    }
    const Bytes rest =
        static_cast<char>(Statement::SyntaxError) + Bytes(text.substr(start.size())) + line_end;
    return little16(line.number()) +
           Bytes(2, static_cast<char>(line_header_size + 1 + rest.size())) + rest;
}

/// What was odd about the lines of a listing.
struct Oddities {
    std::vector<int> unnumbered;
    std::vector<int> lower_case;
    std::vector<int> wrong;
    std::vector<int> repeated;
    std::vector<int> bare_numbers;
    std::vector<int> with_names;
    /// The first wrong line, from the place that BASIC marks.
    Bytes first_error;

    std::vector<std::string> notices() const {
        std::vector<std::string> all;
        const auto add = [&all](const std::vector<int>& lines, std::string_view what) {
            if (!lines.empty()) {
                all.push_back(fmt::format("{} {}", what, lines_named(lines)));
            }
        };
        add(unnumbered, "left out, for want of a line number: the file's");
        add(bare_numbers,
            "only a number, which may be the wrapped end of the line above: the file's");
        add(with_names, "braces are read as Compute!'s names of characters in the file's");
        add(lower_case, "put into capitals:");
        add(repeated, "given more than once, and the last is kept:");
        add(wrong, "there is a syntax error in");
        if (!wrong.empty()) {
            all.back() +=
                fmt::format("; {} is marked at {}", wrong.size() > 1 ? "the first" : "it",
                            first_error.empty() ? "the end" : text_of_atascii(first_error));
        }
        return all;
    }
};

TokenisedLine numbered_line(ByteView text, const std::vector<Bytes>& names, Oddities& odd) {
    TokenisedLine line = tokenise(text, names);
    if (line.number() == direct_line) {
        throw Error("a line's number is at most {}", direct_line - 1);
    }
    if (const std::optional<Bytes> kept = listed_error(text, line)) {
        return {*kept};
    }
    if (!line.has_error) {
        return line;
    }
    TokenisedLine capitals = tokenise(in_capitals_outside_quotes(text), names);
    if (capitals.has_error && odd.wrong.empty()) {
        odd.first_error = text.substr(std::min(capitals.error_place, text.size()), longest_quoted);
    }
    (capitals.has_error ? odd.wrong : odd.lower_case).push_back(line.number());
    return capitals.has_error ? line : capitals;
}

/// The rows of a listing, as ATASCII.
std::vector<Bytes> rows_of_listing(ByteView file, const TextDecoder& decoder, Oddities& odd) {
    require_size_within(file.size(), listing_size_limit, "a listing");
    if (is_saved_program(file)) {
        throw Error("ENTER reads only what LIST wrote; try LOAD");
    }
    const bool is_atascii = is_listed_program(file) || holds_records(file);
    std::vector<Bytes> lines = is_atascii ? split(file.substr(0, file.rfind(line_end)), line_end)
                                          : split_lines(decode_text(file, decoder));
    if (lines.size() > max_listing_lines) {
        throw Error("a listing may have {} lines, and this has {}", max_listing_lines,
                    lines.size());
    }
    for (std::size_t index = 0; !is_atascii && index < lines.size(); ++index) {
        const std::string plain = without_compute_names(lines[index]);
        odd.with_names.insert(odd.with_names.end(), plain == lines[index] ? 0 : 1,
                              static_cast<int>(index) + 1);
        with_error_context(fmt::format("line {} of the file", index + 1),
                           [&] { lines[index] = atascii_of_text(plain); });
    }
    return lines;
}

ProgramFile read_listing(ByteView file, const TextDecoder& decoder) {
    LooseProgram program;
    Oddities odd;
    std::vector<Bytes> names;
    std::set<int> seen;
    std::vector<Bytes> rows = rows_of_listing(file, decoder, odd);
    const std::map<int, std::string> printed = take_printed_letters(rows);
    int place = 0;
    for (const Bytes& text : rows) {
        with_error_context(fmt::format("line {} of the file", ++place), [&] {
            const ByteView start = trim(text).substr(0, 1);
            if (start.empty() || !is_digit(start.front())) {
                odd.unnumbered.insert(odd.unnumbered.end(), start.size(), place);
                return;
            }
            odd.bare_numbers.insert(odd.bare_numbers.end(), parse_integer(trim(text)) ? 1 : 0,
                                    place);
            const TokenisedLine line = numbered_line(text, names, odd);
            for (const Bytes& name : line.new_variables) {
                program.workspace.add_variable(names.emplace_back(name));
            }
            program.workspace.store(line.bytes);
            odd.repeated.insert(odd.repeated.end(), seen.insert(line.number()).second ? 0 : 1,
                                line.number());
        });
        if (odd.wrong.size() > max_errors && 2 * odd.wrong.size() > seen.size()) {
            throw Error("this is not Atari BASIC: there are syntax errors in {}",
                        lines_named(odd.wrong));
        }
    }
    if (seen.empty()) {
        throw Error("this is not an Atari BASIC program: no line in it starts with a number");
    }
    ProgramFile read{program.workspace.saved(), odd.notices(), !odd.wrong.empty()};
    if (!printed.empty()) {
        const Verdict verdict = proofread(read.saved, printed);
        read.notices.insert(read.notices.begin(), verdict.words);
        read.has_slips = verdict.found_slips;
    }
    return read;
}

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
        for (const Bytes& text : listing_lines(file, decoder)) {
            filled += trim(text).empty() ? 0 : 1;
            const TokenisedLine line = tokenise(in_capitals_outside_quotes(text), {});
            if (!line.has_error && line.number() < direct_line &&
                line.bytes.size() > line_header_size) {
                ++good;
                // A full stop is short for REM, so any list of numbers and dots is good BASIC.
                does_something |=
                    static_cast<Statement>(line.bytes[line_header_size + 1]) != Statement::Rem;
            }
        }
        return does_something && 4 * good >= 3 * filled;
    } catch (const Error&) {
        return false;
    }
}

ProgramFile read_program(ByteView file, const TextDecoder& decoder) {
    if (!is_saved_program(file)) {
        return read_listing(file, decoder);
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

std::vector<Bytes> listing_lines(ByteView file, const TextDecoder& decoder) {
    Oddities ignored;
    std::vector<Bytes> rows = rows_of_listing(file, decoder, ignored);
    take_printed_letters(rows);
    return rows;
}

std::size_t line_count_of(ByteView saved) {
    return LooseProgram(saved).workspace.lines().size();
}

} // namespace fanfold::atari
