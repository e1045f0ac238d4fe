#include "engine/programs/mazed/art.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/buttons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace fanfold::mazed {
namespace {

using enum dos::Colour;

constexpr auto themes = std::to_array<Theme>({
    {{White, LightCyan, Cyan, Blue}},
    {{Yellow, LightGreen, Green, Blue}},
    {{Yellow, LightRed, Red, Magenta}},
    {{White, LightMagenta, Magenta, Blue}},
    {{White, Yellow, Brown, Red}},
});

constexpr auto logo = std::to_array<std::u32string_view>({
    U"███▄   ▄███  ▄███████▄  ██████████ ██████████ ████████▄  ███",
    U"█████▄█████ ███▀   ▀███      ▄███▀ ███        ███   ▀███ ███",
    U"███ ▀█▀ ███ ███▄▄▄▄▄███    ▄███▀   ███▄▄▄▄▄   ███    ███ ███",
    U"███     ███ ███▀▀▀▀▀███  ▄███▀     ███▀▀▀▀▀   ███    ███ ███",
    U"███     ███ ███     ███ ████▄▄▄▄▄▄ ███▄▄▄▄▄▄▄ ███▄▄▄███▀ ▀▀▀",
    U"███     ███ ███     ███ ██████████ ██████████ ███████▀   ███",
});
constexpr Point logo_origin{10, 1};

/// A scrap of maze for each side of the name.
constexpr auto left_scrap = std::to_array<std::string_view>(
    {"┌───┬─┐", "│ ┌ │ │", "│ └─┘ │", "└─┐ ┌─┤", "┌ │ │ │", "└─┴───┘"});
constexpr auto right_scrap = std::to_array<std::string_view>(
    {"┌─┬───┐", "│ │ ┐ ┘", "│ └─┤ ┐", "├─┐ │ │", "│ └ ┘ │", "└─────┘"});

/// Each ink is dithered into the next, which a background can show only if it is dark.
Cell logo_cell(char32_t glyph, int row, const Theme& theme) {
    const auto [first, second, third, fourth] = theme.ramp;
    const std::array<Cell, logo.size()> fade = {{{U'█', {first, Black}},
                                                 {U'█', {second, Black}},
                                                 {U'▓', {second, third}},
                                                 {U'█', {third, Black}},
                                                 {U'▓', {third, fourth}},
                                                 {U'▓', {fourth, Black}}}};
    return glyph == U'█' ? fade[row] : Cell{glyph, {fade[row].style.ink, Black}};
}

/// A key that stands out is a button, as far as the end of the words that go with it.
void offer_marked(Screen& screen, Point at, std::u32string_view rest) {
    const std::u32string_view mark = rest.substr(0, rest.find('}'));
    const std::size_t end = std::min({rest.find(U"  "), rest.find('{'), rest.size()});
    const Rect area{at.x, at.y, static_cast<int>(end) - 1, 1};
    if (mark == U"ENTER" || (mark.size() == 1 && is_capital(mark[0]))) {
        screen.buttons.push_back({area, {mark.size() == 1 ? mark[0] : key::enter}});
    } else if (mark.ends_with(U" key")) {
        offer_anywhere(screen, ' ');
    }
}

} // namespace

const Theme& theme_of(std::string_view title) {
    const unsigned sum = std::accumulate(title.begin(), title.end(), 0U,
                                         [](unsigned all, unsigned char c) { return all + c; });
    return themes[sum % themes.size()];
}

const Theme& house_theme() {
    return theme_of("MAZE#1");
}

void draw_logo(dos::Bios& bios, const Theme& theme) {
    bios.clear();
    for (int row = 0; row < std::ssize(logo); ++row) {
        bios.write({1, logo_origin.y + row}, left_scrap[row], dim);
        bios.write({72, logo_origin.y + row}, right_scrap[row], dim);
        for (int column = 0; column < std::ssize(logo[row]); ++column) {
            const Cell cell = logo_cell(logo[row][column], row, theme);
            bios.put(logo_origin + Point{column, row}, cell.glyph, cell.style);
        }
    }
    bios.centre(7, "An independent port of Alfonso Hermida's door game, Pi Square BBS, 1991", dim);
}

Point draw_title_bar(dos::Bios& bios, std::string_view title, const Theme& theme,
                     std::string_view program) {
    const Point at = bios.write({0, 0}, fmt::format(" {} ", program), theme.bar());
    return bios.write(bios.write(at, "▓▒░ ", theme.deep()), title, theme.light());
}

void draw_panel(dos::Bios& bios, Rect area, std::string_view heading, const Theme& theme) {
    bios.box(area, theme.dark());
    Point at = bios.write({area.x + 2, area.y}, "╡", theme.dark());
    at = bios.write(at, ' ' + std::string(heading) + ' ', theme.bar());
    bios.write(at, "╞", theme.dark());
}

void write_marked(dos::Bios& bios, Point at, std::string_view text) {
    Style style = plain;
    const std::u32string marked = to_utf32(text);
    for (std::u32string_view rest = marked; !rest.empty();) {
        const char32_t c = rest.front();
        rest.remove_prefix(1);
        if (c == '{') {
            offer_marked(bios.screen(), at, rest);
        }
        if (c == '{' || c == '}') {
            style = c == '{' ? gold : plain;
        } else {
            bios.put(at, c, style);
            ++at.x;
        }
    }
}

void centre_marked(dos::Bios& bios, int row, std::string_view text) {
    const auto width = std::ssize(to_utf32(text)) - 2 * std::ranges::count(text, '{');
    write_marked(bios, {static_cast<int>(bios.screen().size().width - width) / 2, row}, text);
}

std::string with_leader(std::string_view text, int width) {
    std::u32string cells = to_utf32(text) + U' ';
    cells.resize(width, U'·');
    return to_utf8(cells);
}

std::string with_figures(std::string_view text, std::string_view figures, int width) {
    return fmt::format("{} {}", with_leader(text, width - 1 - static_cast<int>(figures.size())),
                       figures);
}

std::string stopwatch_text(Milliseconds time) {
    const std::chrono::hh_mm_ss parts(time);
    if (parts.hours().count() > 0) {
        return fmt::format("{}:{:02}:{:02}", parts.hours().count(), parts.minutes().count(),
                           parts.seconds().count());
    }
    return fmt::format("{}:{:02}.{}", parts.minutes().count(), parts.seconds().count(),
                       parts.subseconds().count() / 100);
}

} // namespace fanfold::mazed
