#include "engine/devices/page_text.hpp"

#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace fanfold {
namespace {

char32_t overstruck(char32_t under, char32_t over) {
    // Each is two strikes, in either order, and what they look like together.
    constexpr auto shapes = std::to_array<std::u32string_view>(
        {U"/\\╳", U"-|+", U"O/Ø", U"o/ø", U"0/Ø", U"=/≠", U"c/¢", U"c|¢", U"+_±", U":-÷"});
    for (const std::u32string_view shape : shapes) {
        if (std::minmax(under, over) == std::minmax(shape[0], shape[1])) {
            return shape[2];
        }
    }
    constexpr std::u32string_view signs = U"`'^~\",";
    constexpr std::u32string_view accents = U"\u0300\u0301\u0302\u0303\u0308\u0327";
    for (const auto& [letter, sign] : {std::pair{under, over}, std::pair{over, under}}) {
        if (const std::size_t index = signs.find(sign); index != signs.npos) {
            const std::u32string joined =
                to_utf32(composed(to_utf8(letter) + to_utf8(accents[index])));
            if (joined.size() == 1) {
                return joined.front();
            }
        }
    }
    // Underlining or striking out leaves the word readable.
    return under == '_' || under == '-' ? over : under;
}

void append_strike(std::u32string& line, const Strike& strike) {
    if (!strike.inverse) {
        line += strike.glyph;
        return;
    }
    const auto code = static_cast<char>(zx81::code_of(strike.glyph).value() + zx81::inverse);
    if (const std::u32string shape = to_utf32(zx81::decode({&code, 1})); shape[0] != strike.glyph) {
        line += shape;
    } else if (const std::size_t last = line.find_last_not_of(U'█');
               last != line.npos && line[last] == ']') {
        // The black squares between inverse words are their spaces.
        line.replace(last, line.npos, line.size() - last - 1, ' ') += {strike.glyph, ']'};
    } else {
        line += {'[', strike.glyph, ']'};
    }
}

/// A column at the strike's pitch. Double width and proportional spacing do not alter it.
HeadSteps pitch_of(const Strike& strike) {
    if (!is_written(strike) || (strike.style & type_style::proportional) != 0) {
        return pica_width;
    }
    return {strike.width.count / ((strike.style & type_style::double_width) != 0 ? 2 : 1)};
}

} // namespace

bool is_written(const Strike& strike) {
    return strike.is_text() || strike.inverse;
}

PageText text_of(std::span<const Strike> strikes) {
    std::vector<std::size_t> order(strikes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [strikes](std::size_t index) {
        return std::pair{strikes[index].line, strikes[index].x};
    });

    PageText text;
    text.lines.resize(order.empty() ? 0 : strikes[order.back()].line + 1);
    text.columns.resize(strikes.size());
    Strike last{};
    for (const std::size_t index : order) {
        const Strike& strike = strikes[index];
        std::u32string& line = text.lines[strike.line];
        if (!is_written(strike)) {
            text.columns[index] = strike.x.count / pitch_of(strike).count;
            continue;
        }
        last = line.empty() ? Strike{} : last;
        const int gap = strike.x.count - last.x.count - last.width.count;
        if (gap < -strike.width.count / 2) {
            line.back() = overstruck(line.back(), strike.glyph);
        } else {
            // One wide space between wide words is still one space.
            const bool both_wide = (strike.style & last.style & type_style::double_width) != 0;
            const int space = pitch_of(strike).count * (both_wide ? 2 : 1);
            append_strike(line.append(std::max(0, gap + space / 2) / space, ' '), strike);
            last = strike;
        }
        text.columns[index] = line.size() - (strike.inverse && line.back() == ']' ? 2 : 1);
    }
    return text;
}

bool has_graphics(const Paper& paper) {
    return std::ranges::any_of(paper.pages, [](const Page& page) {
        return std::ranges::any_of(page.strikes, &Strike::is_graphics);
    });
}

} // namespace fanfold
