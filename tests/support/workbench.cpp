#include "tests/support/workbench.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace fanfold::test {

Workbench::Workbench(Size puzzle) : Play(program_named("wordsearch")), size(puzzle) {}

Workbench& Workbench::use(std::string_view keys) {
    press(fmt::format("{}<enter>{}<enter>\n{}", size.width, size.height, keys));
    return *this;
}

std::string Workbench::shown(Rect area) const {
    std::string rows;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::u32string row = to_utf32(screens.back().row_text(y));
        rows.append(trim_right(to_utf8(row.substr(area.x, area.width)))) += '/';
    }
    return rows.substr(0, rows.find_last_not_of('/') + 1);
}

std::string mouse(std::string_view action, Point cell) {
    return fmt::format("<{}:{},{}>", action, cell.x, cell.y);
}

std::string click(Point cell) {
    return mouse("left-press", cell) + mouse("left-release", cell);
}

std::string drag(Point from, Point to) {
    return mouse("left-press", from) + mouse("move", to) + mouse("left-release", to);
}

std::array<Point, 3> way_to(int menu, int item, std::optional<int> sub_item) {
    // The titles are 100 pixels apart.
    const Point title{menu * 100 / 8 + 2, 0};
    const Point row = title + Point{0, 1 + item};
    return {title, row, sub_item ? row + Point{12, *sub_item} : row};
}

std::string pick(int menu, int item, std::optional<int> sub_item) {
    const auto [title, row, end] = way_to(menu, item, sub_item);
    return mouse("right-press", title) + mouse("move", row) + mouse("right-release", end);
}

Point place_of(const Screen& screen, std::string_view text) {
    for (int y = 0; y < screen.size().height; ++y) {
        if (const std::size_t x = to_utf32(screen.row_text(y)).find(to_utf32(text));
            x != std::u32string::npos) {
            return {static_cast<int>(x), y};
        }
    }
    FAIL(text, " is not on the screen:\n", screen.text());
    return {};
}

} // namespace fanfold::test
