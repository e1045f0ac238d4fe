#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/common/desk/menu/menu.hpp"

#include <algorithm>

namespace fanfold::desk {
namespace {

constexpr int heading_row = 2;
constexpr std::size_t foot_rows = 2;

/// File names and messages are anyone's text.
Point write_plainly(Screen& screen, Point at, std::string_view text, Style style, int right) {
    const std::u32string shown = to_utf32(printable(text)).substr(0, std::max(0, right - at.x));
    std::string line = to_utf8(shown);
    std::ranges::replace(line, '\n', ' ');
    return screen.write(at, line, style);
}

} // namespace

Rect Menu::area_of_tab(std::size_t tab) const {
    Rect area{3, 0, 0, 1};
    for (std::size_t index = 0; index <= tab; ++index) {
        area.x = area.right() + (index > 0 ? 1 : 0);
        area.width = static_cast<int>(tabs_[index].name.size()) + 2;
    }
    return area;
}

Screen Menu::draw() const {
    using namespace host_page;
    Screen screen(mode);
    screen.fill({0, 0, mode.size.width, 1}, {' ', bright.inverted()});
    screen.write({1, 0}, "•", bright.inverted());
    for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
        screen.write(area_of_tab(tab).origin(), ' ' + tabs_[tab].name + ' ',
                     tab == tab_ ? accent : bright.inverted());
    }
    const MenuPage& page = top().page;
    const int right = list_area.right();
    const int row = page.prompt.empty() ? heading_row : heading_row - 1;
    write_plainly(screen, {list_area.x, row}, last_characters(page.heading, list_area.width), quiet,
                  right);
    if (!page.prompt.empty()) {
        const Point at = screen.write({list_area.x, heading_row}, page.prompt + ": ", accent);
        screen.cursor =
            write_plainly(screen, at, last_characters(page.typed, right - at.x), bright, right);
    }
    draw_rows(screen);
    draw_foot(screen);
    return screen;
}

void Menu::draw_rows(Screen& screen) const {
    using namespace host_page;
    const auto& [page, rows, first_shown] = top();
    const auto count = static_cast<int>(rows.size());
    for (int line = 0; line < std::min(list_area.height, count - first_shown); ++line) {
        const MenuRow& row = rows[first_shown + line];
        const bool lit = row.action && first_shown + line == page.picked;
        const int y = list_area.y + line;
        if (lit) {
            screen.fill({list_area.x - 1, y, list_area.width + 2, 1}, {' ', accent.inverted()});
        }
        for (const MenuRow::Span& span : row.spans) {
            write_plainly(screen, {list_area.x + span.column, y}, span.text,
                          lit ? accent.inverted() : span.style, list_area.right());
        }
    }
    if (count > list_area.height) {
        const int length = std::max(1, list_area.height * list_area.height / count);
        const int start = (list_area.height - length) * first_shown / (count - list_area.height);
        screen.fill({bar_column, list_area.y, 1, list_area.height}, {U'░', rule});
        screen.fill({bar_column, list_area.y + start, 1, length}, {U'█', quiet});
    }
}

void Menu::draw_foot(Screen& screen) const {
    using namespace host_page;
    const MenuPage& page = top().page;
    const std::string& hint = has_actions() ? top().rows[page.picked].hint : page.note;
    const std::string& text = !news_.empty() ? news_ : hint.empty() ? page.note : hint;
    const Style style = news_.empty() ? mode.plain : is_trouble_ ? Style{Cream, Red} : value;
    // Trouble is told whole, and a hint as far as the row that it is for.
    std::vector<std::string> lines = wrap(text.substr(0, text.find('\n')), list_area.width);
    const int rows_below = list_area.height - 1 - (page.picked - top().first_shown);
    lines.resize(std::clamp<std::size_t>(
        lines.size(), foot_rows,
        news_.empty() ? foot_rows + std::clamp(rows_below, 0, list_area.height)
                      : list_area.height));
    const int last_row = mode.size.height - 1;
    int y = last_row - static_cast<int>(lines.size()) - 1;
    screen.fill({0, y, mode.size.width, last_row - y}, {' ', mode.plain});
    screen.fill({0, y, mode.size.width, 1}, {U'─', rule});
    for (const std::string& line : lines) {
        write_plainly(screen, {list_area.x, ++y}, line, style, list_area.right());
    }
    Point at{list_area.x, last_row};
    const auto offer = [&](std::string_view key, std::string_view action) {
        at = screen.write(screen.write(at, key, accent) + Point{1, 0}, action, quiet) + Point{3, 0};
    };
    offer("Esc", pages_.size() > 1 ? "back" : "close");
    offer("←→", "page");
    offer("↑↓", has_actions() ? "pick" : "scroll");
    if (has_actions()) {
        offer("Enter", "choose");
    }
}

} // namespace fanfold::desk
