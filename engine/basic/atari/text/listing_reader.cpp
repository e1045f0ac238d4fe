#include "engine/basic/atari/text/listing_reader.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/basic/atari/core/tokens.hpp"
#include "engine/basic/atari/text/notations.hpp"
#include "engine/basic/atari/text/program_file.hpp"
#include "engine/basic/atari/text/proofreading.hpp"
#include "engine/basic/atari/text/tokeniser.hpp"
#include "engine/formats/atari/records.hpp"
#include "engine/formats/text/listing_rows.hpp"
#include "engine/machines/atari/atascii_text.hpp"
#include "engine/machines/atari/charset.hpp"

#include <algorithm>

namespace fanfold::atari {
namespace {

/// A program holds fewer than this, since its shortest line takes six bytes.
constexpr std::size_t max_listing_lines = 8000;
/// No line holds more.
constexpr std::int64_t max_repeats = 255;
constexpr std::size_t longest_escape = 32;

struct Match {
    Notation::Escape escape;
    std::size_t length = 0;
    std::int64_t count = 1;
};

/// The longest escape that `text` starts with.
Match escape_at(std::string_view text, const Notation& notation) {
    if (notation.escapes.empty() || text.front() != notation.escapes.begin()->first.front()) {
        return {};
    }
    std::string start(text.substr(0, longest_escape));
    const std::size_t space = std::min(start.find(' '), start.size());
    const std::int64_t count =
        notation.has_counts ? parse_integer(start.substr(1, space - 1)).value_or(0) : 0;
    const std::size_t counted = count > 0 && count <= max_repeats ? space : 0;
    for (start.erase(1, counted); !start.empty(); start.pop_back()) {
        if (const auto found = notation.escapes.find(start); found != notation.escapes.end()) {
            return {found->second, start.size() + counted, counted > 0 ? count : 1};
        }
    }
    return {};
}

/// The same row in our own notation. Antic's inverse text has a space to spare at each end.
std::string translated(std::string_view row, const Notation& notation) {
    std::string ours;
    bool is_inverse = false;
    while (!row.empty()) {
        const Match match = escape_at(row, notation);
        ours.append(row.substr(0, match.length == 0 ? 1 : 0));
        row.remove_prefix(std::max<std::size_t>(match.length, 1));
        if (match.length > 0 && match.escape.code != Notation::inverse_switch) {
            ours += to_utf8(std::u32string(match.count, first_private_code + match.escape.code));
        } else if (match.length > 0) {
            is_inverse = !is_inverse;
            row.remove_prefix(is_inverse && row.starts_with(' ') ? 1 : 0);
            if (!is_inverse && ours.ends_with(' ')) {
                ours.pop_back();
            }
            ours += is_inverse ? "{~" : "}";
        }
    }
    return ours;
}

struct Sighting {
    std::string text;
    int place = 0;
    bool is_unmistakable = false;

    std::string where() const { return fmt::format("line {} of the text", place); }
};

/// The first unmistakable escape, or else the first of any kind.
Sighting first_escape(std::span<const std::string> lines, const Notation& notation) {
    Sighting first;
    for (std::size_t line = 0; line < lines.size() && !first.is_unmistakable; ++line) {
        for (std::string_view rest = lines[line]; !rest.empty(); rest.remove_prefix(1)) {
            if (const Match match = escape_at(rest, notation);
                match.length > 0 &&
                (first.place == 0 || (match.escape.is_unmistakable && !first.is_unmistakable))) {
                first = {std::string(rest.substr(0, match.length)), static_cast<int>(line) + 1,
                         match.escape.is_unmistakable};
            }
        }
    }
    return first;
}

const Notation& chosen_notation(std::span<const std::string> lines,
                                std::vector<std::string>& notices) {
    const Notation* chosen = &notations().front();
    for (const Notation& notation : notations()) {
        const Sighting seen = first_escape(lines, notation);
        if (seen.is_unmistakable && chosen->escapes.empty()) {
            chosen = &notation;
            notices.push_back(fmt::format("it is read in {}'s notation; {}", notation.title,
                                          notation_doubt(seen.text, seen.where(), "fanfold")));
        } else if (seen.place > 0) {
            notices.push_back(notation_doubt(seen.text, seen.where(), notation.name));
        }
    }
    return *chosen;
}

/// Words in braces, which the Atari would show as a spade, the words and a bent arrow.
std::string_view stray_escape(std::string_view row) {
    for (std::size_t open = 0; (open = row.find('{', open)) != row.npos; ++open) {
        const std::string_view start = row.substr(open, longest_escape);
        const std::string_view within = start.substr(1, start.find('}') - 1);
        if (within.size() + 1 < start.size() && !within.starts_with('~') &&
            std::ranges::any_of(within, is_ascii_letter)) {
            return start.substr(0, within.size() + 2);
        }
    }
    return "";
}

bool is_good_line(ByteView text) {
    try {
        return !tokenise(in_capitals_outside_quotes(text), {}).has_error;
    } catch (const Error&) {
        return false;
    }
}

/// Magazines broke a line where the screen does, and some indented the rest.
void join_wrapped_rows(Rows& read) {
    const auto indent = [](ByteView text) {
        return std::min(text.find_first_not_of(' '), text.size());
    };
    const auto is_full = [](ByteView text) { return text.size() == 38 || text.size() == 40; };
    std::vector<Row> rows;
    std::vector<int> joined;
    for (std::size_t next = 0; next < read.rows.size();) {
        Row& row = rows.emplace_back(read.rows[next++]);
        Bytes whole = row.text;
        for (std::size_t end = next; end < read.rows.size() && is_full(read.rows[end - 1].text);
             ++end) {
            const ByteView rest = ByteView(read.rows[end].text).substr(indent(read.rows[end].text));
            const bool starts_line =
                rest.empty() || (is_digit(rest.front()) && !parse_integer(rest) &&
                                 (is_good_line(rest) || starts_with_statement(rest)));
            if (starts_line || !read.rows[end].lacked.empty() ||
                trim(whole).find_first_of("0123456789") != 0 || whole.size() > max_repeats) {
                break;
            }
            whole += rest;
            if (is_good_line(whole)) {
                joined.push_back(read.rows[end].place);
                row.text = whole;
                next = end + 1;
            }
        }
    }
    read.rows = std::move(rows);
    if (!joined.empty()) {
        read.notices.push_back(
            "joined to the full row above, as the screen would wrap it: the file's " +
            lines_named(joined));
    }
}

Rows finished(Rows read) {
    std::vector<Bytes> texts(read.rows.size());
    std::ranges::transform(read.rows, texts.begin(), &Row::text);
    read.letters = take_printed_letters(texts);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        read.rows[index].text = std::move(texts[index]);
    }
    return read;
}

void require_few_enough(std::size_t lines) {
    if (lines > max_listing_lines) {
        throw Error("a listing may have {} lines, and this has {}", max_listing_lines, lines);
    }
}

Rows rows_of_atascii(ByteView file, ByteView end, std::vector<std::string> notices = {}) {
    Rows read{.notices = std::move(notices)};
    for (int place = 1; !file.empty() && file.front() != '\x1A' && file.front() != '\0'; ++place) {
        require_few_enough(place);
        const std::size_t length = std::min(file.find(end), file.size());
        read.rows.push_back({Bytes(file.substr(0, length)), place});
        file.remove_prefix(std::min(length + end.size(), file.size()));
    }
    return finished(std::move(read));
}

/// What the bytes past ASCII, and the control bytes, say about a file that is not Unicode.
struct ByteEvidence {
    /// A line with a byte that no text would have there, and one with a byte that either might.
    int of_atascii = 0;
    int of_either = 0;

    explicit ByteEvidence(ByteView file) {
        // Dots, quotes and dashes, as Windows has them.
        constexpr ByteView punctuation = "\x85\x91\x92\x93\x94\x96\x97";
        int line = 1;
        bool is_quoted = false;
        for (std::size_t at = 0; at < file.size() && of_atascii == 0; ++at) {
            const std::uint8_t byte = file[at];
            if (byte == '\x1A' && !is_quoted) {
                return;
            }
            const bool is_accent = byte >= 0xE0 && (at + 1 == file.size() || file[at + 1] > 0);
            const bool suits_text = is_accent || punctuation.find(file[at]) != ByteView::npos ||
                                    (byte == 0xA0 && !is_quoted);
            const bool is_spacing =
                byte == '\t' || byte == '\r' || byte == '\n' || (byte == '\f' && !is_quoted);
            of_either = of_either == 0 && suits_text ? line : of_either;
            of_atascii =
                (byte < ' ' && !is_spacing) || (byte >= code::inverse && !suits_text) ? line : 0;
            is_quoted = byte != '\n' && is_quoted != (byte == '"');
            line += byte == '\n' ? 1 : 0;
        }
    }
};

} // namespace

Rows rows_of_text(std::string_view text, std::string_view named) {
    require_line_breaks(text, [](std::string_view word) {
        return std::ranges::count(statement_names, word) > 0 && !word.empty();
    });
    const std::vector<std::string> lines = split_lines(text);
    require_few_enough(lines.size());
    Rows read;
    const auto given = std::ranges::find(notations(), named, &Notation::name);
    const Notation& notation =
        given != notations().end() ? *given : chosen_notation(lines, read.notices);
    bool looks_for_strays = given == notations().end() || !notation.escapes.empty();
    std::vector<int> changed;
    for (const std::string& line : lines) {
        const auto place = static_cast<int>(read.rows.size()) + 1;
        const std::string ours = translated(line, notation);
        if (const std::string_view stray = looks_for_strays ? stray_escape(ours) : "";
            !stray.empty()) {
            looks_for_strays = false;
            read.notices.push_back(
                fmt::format("{} in line {} of the text looks like an escape, but is read as it "
                            "stands, as with --notation fanfold",
                            printable(stray), place));
        }
        AtasciiText codes = atascii_of_text(ours);
        changed.insert(changed.end(), codes.has_stand_ins ? 1 : 0, place);
        read.rows.push_back({std::move(codes.bytes), place, codes.lacked});
    }
    if (!changed.empty()) {
        read.notices.push_back(
            "plain characters stand in for some that the Atari lacks: the file's " +
            lines_named(changed));
    }
    read = finished(std::move(read));
    join_wrapped_rows(read);
    return read;
}

Rows rows_of_file(ByteView file, const TextDecoder& decoder, std::string_view named) {
    require_size_within(file.size(), listing_size_limit, "a listing");
    if (is_saved_program(file)) {
        throw Error("ENTER reads only what LIST wrote; try LOAD");
    }
    if (is_listed_program(file) || holds_records(file)) {
        return rows_of_atascii(file.substr(0, file.rfind(line_end)), {&line_end, 1});
    }
    const ByteView end = file.find("\r\n") != file.npos ? "\r\n"
                         : file.find('\n') != file.npos ? "\n"
                                                        : "\r";
    if (named == notations()[1].name) {
        return rows_of_atascii(file, end);
    }
    const std::string encoding = decoder.unicode_encoding_of(file);
    const bool is_unicode = is_valid_utf8(file) || file.starts_with(byte_order_mark) ||
                            (!encoding.empty() && encoding != "UTF-8");
    const bool is_ascii =
        std::ranges::all_of(file, [](char c) { return c >= 0; }) && !encoding.starts_with("UTF-16");
    const bool may_be_atascii = named.empty() && (is_ascii || !is_unicode);
    const ByteEvidence evidence(may_be_atascii ? file : "");
    const auto doubt = [](int line, std::string_view other) {
        return notation_doubt("a byte", fmt::format("line {} of the text", line), other);
    };
    if (evidence.of_atascii > 0) {
        return rows_of_atascii(file, end,
                               {"it is read as ATASCII with a PC's line ends; " +
                                doubt(evidence.of_atascii, "fanfold")});
    }
    std::string text;
    if (const auto cause = failure_of([&] { text = decode_text(file, decoder); })) {
        throw Error("{}. If it is in the Atari's own code, give --notation atascii", *cause);
    }
    Rows read = rows_of_text(text, named);
    if (evidence.of_either > 0) {
        read.notices.push_back(fmt::format("it is read as {}; {}", default_encoding,
                                           doubt(evidence.of_either, "atascii")));
    }
    // Inverse characters can happen to be UTF-8, and then only the controls give them away.
    if (named.empty() && !may_be_atascii && is_valid_utf8(file)) {
        if (const int line = ByteEvidence(to_ascii(file)).of_atascii; line > 0) {
            read.notices.push_back("it is read as UTF-8; " + doubt(line, "atascii"));
        }
    }
    return read;
}

bool starts_with_statement(ByteView row) {
    const std::vector<std::string> words = split(trim(row), ' ');
    return words.size() > 2 && parse_integer(words[0]) && !words[1].empty() &&
           std::ranges::count(statement_names, words[1], trim_right) > 0;
}

} // namespace fanfold::atari
