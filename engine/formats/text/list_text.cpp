#include "engine/formats/text/list_text.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <algorithm>
#include <array>

namespace fanfold {
namespace {

constexpr std::string_view separators = "\t;,";
/// Fewer lines than this show no pattern.
constexpr std::size_t pattern_lines = 3;

// U+F0B7 is the bullet of Word's Symbol font.
constexpr auto bullets =
    std::to_array<std::string_view>({"•", "◦", "▪", "‣", "·", "●", "○", "■", "☐", "➢", "\uF0B7",
                                     "- ", "* ", "– ", "— ", "+ ", "-\t", "*\t"});
constexpr auto dashes = std::to_array<std::string_view>({" - ", " – ", " — ", " = ", ": "});

struct Line {
    int number = 0;
    std::string text;
    bool was_marked = false;
};

using Lines = std::vector<Line>;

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

/// An empty row, a ruled line, a Markdown fence, or Excel's "sep=;".
bool says_nothing(std::string_view line) {
    const auto only = [line](std::string_view characters) {
        return line.find_first_not_of(characters) == line.npos;
    };
    return only(" \t;,") || (line.size() >= 3 && only("-=_|: ")) || line.starts_with("```") ||
           (line.size() == 5 && line.starts_with("sep="));
}

Lines filled_lines(std::string_view text) {
    Lines lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        if (says_nothing(trim(line))) {
            continue;
        }
        if (lines.size() == word_list_line_limit) {
            throw Error("line {}: more lines than the limit of {}", number, word_list_line_limit);
        }
        lines.push_back({number, std::string(line)});
    }
    return lines;
}

void take_marker(Line& line, std::size_t length) {
    line.text = std::string(trim(trim(line.text).substr(length)));
    line.was_marked = true;
}

/// The length of a leading "12.", "12)", "(12)", "b) " or bullet. "3.14" and "-ISH" have none.
std::size_t marker_length(std::string_view text) {
    for (const std::string_view bullet : bullets) {
        if (text.starts_with(bullet)) {
            return bullet.size();
        }
    }
    if (is_capital(ascii_upper(text.front())) && text.substr(1).starts_with(") ")) {
        return 2;
    }
    const std::size_t first = text.starts_with('(') ? 1 : 0;
    const std::size_t end = text.find_first_not_of("0123456789", first);
    const bool numbered = end != first && end != text.npos && end + 1 < text.size() &&
                          (text[end] == '.' || text[end] == ')') && !is_digit(text[end + 1]);
    return numbered ? end + 1 : 0;
}

/// "7 UP" is a word, unless the lines count 1, 2, 3 to the end.
void take_bare_numbers(std::span<Line> lines) {
    std::vector<std::size_t> lengths;
    for (const Line& line : lines) {
        const std::string_view text = trim(line.text);
        const std::string number = std::to_string(lengths.size() + 1);
        const std::size_t end = text.find_first_not_of(" :-", number.size());
        if (!text.starts_with(number) || end == number.size() || end == text.npos) {
            return;
        }
        lengths.push_back(end);
    }
    for (std::size_t at = 0; lines.size() >= pattern_lines && at < lines.size(); ++at) {
        take_marker(lines[at], lengths[at]);
    }
}

void take_markers(Lines& lines) {
    take_bare_numbers(lines);
    take_bare_numbers(std::span(lines).subspan(lines.empty() ? 0 : 1));
    for (Line& line : lines) {
        if (const std::size_t length = marker_length(trim(line.text)); length > 0) {
            take_marker(line, length);
        }
    }
}

/// A Markdown heading; or a first line that ends in a colon, or alone has no number or bullet.
void take_titles(Lines& lines, std::vector<std::string>& notices) {
    if (lines.size() < 2) {
        return;
    }
    const Line& first = lines.front();
    const bool introduces = trim(first.text).ends_with(':');
    const bool stands_over_list =
        lines.size() >= pattern_lines && !first.was_marked &&
        std::ranges::all_of(lines.begin() + 1, lines.end(), &Line::was_marked);
    const int title_line = introduces || stands_over_list ? first.number : 0;
    std::erase_if(lines, [&](const Line& line) {
        const std::string_view text = line.text;
        const std::size_t hashes = std::min(text.size(), text.find_first_not_of('#'));
        const bool is_heading = hashes > 0 && text.substr(hashes).starts_with(' ');
        const bool may_be_header_row = text.find_first_of(separators) != text.npos;
        if (may_be_header_row || (!is_heading && line.number != title_line)) {
            return false;
        }
        notices.push_back(fmt::format("line {} is taken for a title, and left out", line.number));
        return true;
    });
}

void split_at_bars(Line& line) {
    if (const std::string_view text = trim(line.text);
        text.size() > 2 && text.starts_with('|') && text.ends_with('|')) {
        line.text = join(split(text.substr(1, text.size() - 2), '|'), "\t");
    }
}

/// Only a dash that most lines have, before any other separator, parts word from clue.
void split_at_dashes(Lines& lines) {
    for (const std::string_view dash : dashes) {
        const auto has_dash = [dash](const Line& line) {
            return line.text.find(dash) < line.text.find_first_of(separators);
        };
        const auto count = static_cast<std::size_t>(std::ranges::count_if(lines, has_dash));
        if (count < 2 || count * 2 <= lines.size()) {
            continue;
        }
        for (Line& line : lines) {
            if (const std::size_t at = line.text.find(dash); at != line.text.npos) {
                line.text.erase(at + 1, dash.size() - 1)[at] = '\t';
            }
        }
        return;
    }
}

} // namespace

std::string undecorated(std::string_view text, bool dashes_separate,
                        std::vector<std::string>& notices) {
    Lines lines = filled_lines(without_invisibles(text));
    take_markers(lines);
    take_titles(lines, notices);
    std::ranges::for_each(lines, split_at_bars);
    if (dashes_separate) {
        split_at_dashes(lines);
    }
    std::string plain;
    int number = 1;
    for (const Line& line : lines) {
        plain.append(line.number - number, '\n') += line.text;
        number = line.number;
    }
    return plain;
}

} // namespace fanfold
