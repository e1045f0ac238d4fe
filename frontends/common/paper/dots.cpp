#include "frontends/common/paper/dots.hpp"

#include "frontends/common/paper/pins.hpp"

#include <algorithm>

namespace fanfold::paper {
namespace {

// The pins are one point apart.
constexpr double pin_radius = 0.66;
/// Half-height type has its rows so close that whole dots would fill its letters in.
constexpr double script_radius = 0.52;
constexpr double script_height = 0.56;
constexpr double subscript_drop = 4;
constexpr double top_pin = 3;
constexpr int baseline_pin = 6;
constexpr int underline_pin = 8;
constexpr double half_dot = 0.6;
constexpr double platen_step = FeedSteps{1}.points();
/// In half dots across for each pin down, as far as the cell allows.
constexpr double italic_slope = 0.55;

bool has(const Strike& strike, std::uint8_t style) {
    return (strike.style & style) != 0;
}

/// In columns and rows.
std::vector<Dot> fired_by(const Pattern& pattern) {
    std::uint32_t rows = 0;
    for (const std::uint32_t column : pattern.columns) {
        rows |= column;
    }
    std::vector<Dot> fired;
    for (int row = 0; rows != 0; ++row, rows >>= 1) {
        for (int column = 0; (rows & 1) != 0 && column < std::ssize(pattern.columns); ++column) {
            if ((pattern.columns[column] >> row & 1) != 0) {
                fired.push_back({1.0 * column, 1.0 * row});
            }
        }
    }
    return fired;
}

/// Centres a character in a narrower cell, and squeezes it if it would touch its neighbours.
void fit(std::vector<Dot>& dots, double positions) {
    constexpr double gap = 4;
    if (dots.empty()) {
        return;
    }
    const auto [first, last] = std::ranges::minmax(dots, {}, &Dot::x);
    const double squeeze = std::min(1.0, (positions - gap) / std::max(1.0, last.x - first.x));
    for (Dot& dot : dots) {
        dot.x = positions / 2 - 1 + (dot.x - (first.x + last.x) / 2) * squeeze;
    }
}

/// Lines and blocks must go on joining up.
bool is_drawing(char32_t glyph) {
    return glyph >= U'─' && glyph <= U'▟';
}

/// A second pass of the head, a little way from the first.
void repeat(std::vector<Dot>& dots, Dot offset) {
    const std::size_t count = dots.size();
    for (std::size_t index = 0; index < count; ++index) {
        dots.push_back({dots[index].x + offset.x, dots[index].y + offset.y});
    }
}

Dots character_dots(const Strike& strike, const Pattern* pattern) {
    using namespace type_style;
    std::vector<Dot> dots = pattern != nullptr ? fired_by(*pattern) : std::vector<Dot>();
    for (const Point pin : pattern != nullptr ? std::vector<Point>() : pins_of(strike.glyph)) {
        dots.push_back({1.0 * pin.x, 1.0 * pin.y});
    }
    const int widening = has(strike, double_width) ? 2 : 1;
    const double width = strike.width.points();
    const double position =
        has(strike, proportional) ? half_dot * widening : width / positions_per_cell;
    if (has(strike, proportional) && width / position < positions_per_cell - 0.5) {
        fit(dots, width / position);
    }
    const bool is_script = has(strike, superscript | subscript);
    const double slope = has(strike, italic) && !is_drawing(strike.glyph) ? italic_slope : 0;
    for (Dot& dot : dots) {
        dot.x = (dot.x + 0.5 / widening + slope * (baseline_pin / 2.0 - dot.y)) * position;
        dot.y = top_pin + dot.y * (is_script ? script_height : 1) +
                (has(strike, subscript) ? subscript_drop : 0);
    }
    if (widening == 2) {
        repeat(dots, {position, 0});
    }
    if (has(strike, underline)) {
        const int count = std::max(1, static_cast<int>(width / half_dot / 1.5));
        for (int index = 0; index < count; ++index) {
            dots.push_back({(index + 0.5) * width / count, top_pin + underline_pin});
        }
    }
    if (has(strike, emphasized)) {
        repeat(dots, {std::min(half_dot, position), 0});
    }
    if (has(strike, double_strike)) {
        repeat(dots, {0, platen_step});
    }
    return {is_script ? script_radius : pin_radius, std::move(dots)};
}

} // namespace

Dots dots_of(const Strike& strike, const Pattern* pattern) {
    if (!strike.is_graphics()) {
        return character_dots(strike, pattern);
    }
    // A head with more pins has thinner ones.
    Dots dots{pattern->down.points() < 1 ? pin_radius / 2 : pin_radius, fired_by(*pattern)};
    for (Dot& dot : dots.centres) {
        dot = {half_dot / 2 + dot.x * pattern->across.points(),
               top_pin + dot.y * pattern->down.points()};
    }
    return dots;
}

} // namespace fanfold::paper
