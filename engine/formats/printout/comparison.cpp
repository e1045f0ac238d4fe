#include "engine/formats/printout/comparison.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/page_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace fanfold::printout {
namespace {

char32_t seen_as(char32_t glyph, Likeness likeness) {
    if (likeness == Likeness::Exact) {
        return glyph;
    }
    const char32_t bare = glyph < 0x80 ? glyph : to_utf32(strip_accents(to_utf8(glyph)) + ' ')[0];
    return is_ascii_letter(bare) || is_digit(bare) || bare == '*' ? 'A' : glyph;
}

std::set<std::size_t> columns_by_look(const Line& a, const Line& b, Likeness likeness) {
    std::set<std::size_t> columns;
    for (std::size_t column = 0; column < std::max(a.text.size(), b.text.size()); ++column) {
        const auto look = [&](const Line& line) {
            return seen_as(column < line.text.size() ? line.text[column] : ' ', likeness);
        };
        if (look(a) != look(b)) {
            columns.insert(column);
        }
    }
    return columns;
}

std::set<std::size_t> columns_by_strike(Line& a, Line& b, Likeness likeness) {
    const auto ink = [likeness](const Mark& s) {
        return std::tuple{
            s.x, s.y, s.width, s.inverse, s.style, s.dots, seen_as(s.glyph, likeness)};
    };
    if (std::ranges::equal(a.strikes, b.strikes, {}, ink, ink)) {
        return {}; // Most lines were struck in the same order, and need no sorting.
    }
    std::ranges::stable_sort(a.strikes, {}, ink);
    std::ranges::stable_sort(b.strikes, {}, ink);
    std::vector<Mark> unmatched;
    std::ranges::set_symmetric_difference(a.strikes, b.strikes, std::back_inserter(unmatched), {},
                                          ink, ink);
    std::set<std::size_t> columns;
    for (const Mark& strike : unmatched) {
        columns.insert(strike.column);
    }
    return columns;
}

std::vector<Mark> strikes_in(const Line& line, std::size_t column) {
    std::vector<Mark> strikes = line.strikes;
    std::erase_if(strikes, [column](const Mark& strike) { return strike.column != column; });
    return strikes;
}

bool is_unusual(const Mark& strike) {
    return strike.style != 0 || strike.pattern != 0;
}

/// As in `emphasized italic "A"`.
std::string described(const Mark& strike) {
    if (!is_written(strike)) {
        return strike.is_graphics() ? "graphics" : "an underline";
    }
    // In the order of the bits.
    constexpr auto styles = std::to_array<std::string_view>(
        {"emphasized ", "double-strike ", "underlined ", "italic ", "double-width ", "superscript ",
         "subscript ", "proportional "});
    std::string words = strike.inverse ? "inverse " : strike.pattern != 0 ? "user-defined " : "";
    for (std::size_t bit = 0; bit < styles.size(); ++bit) {
        words += (strike.style >> bit & 1) != 0 ? styles[bit] : "";
    }
    return fmt::format("{}\"{}\"", words, to_utf8(strike.glyph));
}

std::string glyphs_of(const std::vector<Mark>& strikes) {
    constexpr std::size_t max_named = 6;
    std::vector<std::string> named;
    for (const Mark& strike : std::span(strikes).first(std::min(strikes.size(), max_named))) {
        named.push_back(described(strike));
    }
    if (strikes.size() > max_named) {
        named.push_back(fmt::format("{} more", strikes.size() - max_named));
    }
    return named.empty() ? "nothing" : join(named, " and ");
}

std::string pitch_in_words(const Mark& strike) {
    constexpr double points_per_inch = 72;
    return fmt::format("{:.3g} characters an inch", points_per_inch / strike.width.points());
}

std::array<std::string, 2> details_of(const Line& a, const Line& b, std::size_t column) {
    const std::vector<Mark> left = strikes_in(a, column);
    const std::vector<Mark> right = strikes_in(b, column);
    if (left.size() > 1 || right.size() > 1 || std::ranges::any_of(left, is_unusual) ||
        std::ranges::any_of(right, is_unusual)) {
        if (glyphs_of(left) == glyphs_of(right) && left[0].dots != right[0].dots) {
            return {glyphs_of(left), glyphs_of(right) + " with other dots"};
        }
        return {glyphs_of(left), glyphs_of(right)};
    }
    if (left.empty() || right.empty()) {
        return {};
    }
    const auto both = [&](auto describe) {
        return std::array<std::string, 2>{describe(left.front()), describe(right.front())};
    };
    if (left.front().width != right.front().width) {
        return both(pitch_in_words);
    }
    if (left.front().y != right.front().y) {
        return both([](const Mark& s) {
            return fmt::format("it {}/{} inch down", s.y.count, FeedSteps::inch);
        });
    }
    return {};
}

void note_what_text_lacks(const Capture& capture, Comparison& result) {
    for (const Lines& page : capture.pages) {
        for (const Line& line : page) {
            const auto inked = std::ssize(line.text) - std::ranges::count(line.text, ' ');
            result.lost_overstrikes |= std::ranges::count_if(line.strikes, is_written) > inked;
            result.lost_styles |= std::ranges::any_of(line.strikes, is_unusual);
        }
    }
}

/// Text may run on past a form's end, where the printer began a new page.
void perforate(Capture& text, std::size_t form_lines) {
    std::vector<Lines> pages;
    for (Lines& page : text.pages) {
        pages.emplace_back();
        for (Line& line : page) {
            if (pages.back().size() == form_lines) {
                pages.emplace_back();
            }
            pages.back().push_back(std::move(line));
        }
    }
    text.pages = std::move(pages);
}

/// As in `"\x1B:ABC"`, from a little before byte `at`.
std::string excerpt_of(ByteView bytes, std::size_t at) {
    constexpr std::size_t context = 16;
    const std::size_t start = at - std::min(at, context);
    std::string text = start > 0 ? "..." : "";
    for (const std::uint8_t byte : bytes.substr(start, 2 * context)) {
        text += byte >= ' ' && byte <= '~' ? to_utf8(byte) : fmt::format("\\x{:02X}", byte);
    }
    return fmt::format("\"{}{}\"", text, bytes.size() > start + 2 * context ? "..." : "");
}

std::string doubt_about(const Capture& own, const Capture& other) {
    if (own.ends_inside_code) {
        return "it ends inside a printer code, so its last bytes were never printed";
    }
    for (const auto& [key, swallowed] : own.swallowed) {
        const auto found = other.swallowed.find(key);
        const bool is_alone = found == other.swallowed.end();
        const ByteView mine = swallowed.bytes;
        const ByteView theirs = is_alone ? ByteView() : found->second.bytes;
        if (is_alone ? key.second == not_a_setting : mine != theirs) {
            const std::size_t at = std::ranges::mismatch(mine, theirs).in1 - mine.begin();
            return fmt::format("byte {}: the printer took {} for a code or for graphics, and the "
                               "other printout does not have those bytes there",
                               swallowed.offset, excerpt_of(mine, at));
        }
    }
    const auto lost = std::ranges::mismatch(own.lost_characters, other.lost_characters).in1;
    return lost == own.lost_characters.end()
               ? ""
               : fmt::format("it has printer codes, so it went through the printer, which has no "
                             "\"{}\"",
                             to_utf8(lost->second));
}

} // namespace

Comparison compare(Capture a, Capture b, Likeness likeness, std::size_t most) {
    Comparison result{.doubts = {doubt_about(a, b), doubt_about(b, a)}};
    const bool by_strike = a.has_strikes && b.has_strikes;
    if (a.has_strikes != b.has_strikes) {
        const Capture& stream = a.has_strikes ? a : b;
        perforate(a.has_strikes ? b : a, stream.form_lines);
        note_what_text_lacks(stream, result);
    }
    const std::size_t pages = std::max(a.pages.size(), b.pages.size());
    a.pages.resize(pages);
    b.pages.resize(pages);
    for (std::size_t page = 0; page < pages; ++page) {
        const std::size_t lines = std::max(a.pages[page].size(), b.pages[page].size());
        a.pages[page].resize(lines);
        b.pages[page].resize(lines);
        for (std::size_t line = 0; line < lines; ++line) {
            Line& left = a.pages[page][line];
            Line& right = b.pages[page][line];
            const std::set<std::size_t> columns = by_strike
                                                      ? columns_by_strike(left, right, likeness)
                                                      : columns_by_look(left, right, likeness);
            if (columns.empty() || ++result.lines_that_differ > most) {
                continue;
            }
            Difference& difference = result.first.emplace_back(
                Difference{page, line, {columns.begin(), columns.end()}, {left.text, right.text}});
            if (by_strike) {
                difference.details = details_of(left, right, *columns.begin());
            }
        }
    }
    return result;
}

std::size_t inked_pages(const Capture& capture) {
    const auto is_blank = [](const Line& line) {
        return line.text.empty() && line.strikes.empty();
    };
    std::size_t count = capture.pages.size();
    while (count > 0 && std::ranges::all_of(capture.pages[count - 1], is_blank)) {
        --count;
    }
    return count;
}

} // namespace fanfold::printout
