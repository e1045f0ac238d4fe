#include "engine/formats/printout/line_difference.hpp"

#include "engine/base/digest.hpp"
#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/page_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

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
        return "an underline";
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
    auto named = vector_of(std::span(strikes).first(std::min(strikes.size(), max_named)),
                           [&](const Mark& strike) { return described(strike); });
    if (strikes.size() > max_named) {
        named.push_back(fmt::format("{} more", strikes.size() - max_named));
    }
    return named.empty() ? "nothing" : join(named, " and ");
}

std::string pitch_in_words(const Mark& strike) {
    constexpr double points_per_inch = 72;
    return fmt::format("{:.3g} characters an inch", points_per_inch / strike.width.points());
}

/// The last step of SplitMix64, so that a sum of digests is as good as one.
std::uint64_t mixed(std::uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

} // namespace

/// It is a sum, since the order of striking does not count.
std::uint64_t digest_of(const Line& line, LineRules rules) {
    std::uint64_t sum = 0;
    for (const HeadSteps dot : line.dots) {
        sum += mixed(~static_cast<std::uint64_t>(dot.count));
    }
    if (!rules.is_by_strike) {
        for (std::size_t column = 0; column < line.text.size(); ++column) {
            sum += mixed(std::uint64_t{column} << 32 | seen_as(line.text[column], rules.likeness));
        }
        return sum;
    }
    for (const Mark& s : line.strikes) {
        const std::uint64_t place = mixed(Digest().add(s.x.count).add(s.y.count).value());
        sum += mixed(Digest()
                         .add(place)
                         .add(s.width.count)
                         .add(s.inverse ? 1 : 0)
                         .add(s.style)
                         .add(s.dots)
                         .add(seen_as(s.glyph, rules.likeness))
                         .value());
    }
    return sum;
}

std::vector<std::size_t> columns_that_differ(Line a, Line b, LineRules rules) {
    const std::set<std::size_t> columns = rules.is_by_strike
                                              ? columns_by_strike(a, b, rules.likeness)
                                              : columns_by_look(a, b, rules.likeness);
    return {columns.begin(), columns.end()};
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
            return fmt::format("it {}/{} inch below the line", s.y.count, FeedSteps::inch);
        });
    }
    return {};
}

bool has_overstrikes(const Line& line) {
    const auto inked = std::ssize(line.text) - std::ranges::count(line.text, ' ');
    return std::ranges::count_if(line.strikes, is_written) > inked;
}

bool has_styles(const Line& line) {
    return std::ranges::any_of(line.strikes, is_unusual);
}

} // namespace fanfold::printout
