#pragma once

#include "tests/support/play.hpp"

#include <array>

// Keys and clicks for the Amiga's WordSearch, and the parts of its opening screen.
namespace fanfold::test {

constexpr Rect wordlist_rows{1, 3, 22, 17};
constexpr Rect puzzle_letters{26, 3, 37, 17};

/// WordSearch, after answering its two questions.
struct Workbench : Play {
    explicit Workbench(Size puzzle = {10, 10});

    /// A whole run. The answers are the first line of keys.
    Workbench& use(std::string_view keys);
    /// Part of the last screen, its rows joined by "/", without trailing spaces or empty rows.
    std::string shown(Rect area) const;
    std::string words() const { return shown(wordlist_rows); }
    std::string letters() const { return shown(puzzle_letters); }

    Size size;
};

std::string mouse(std::string_view action, Point cell);
std::string click(Point cell);
std::string drag(Point from, Point to);

/// The cells that lead the pointer to a menu item. Menus and items count from 0.
std::array<Point, 3> way_to(int menu, int item, std::optional<int> sub_item);
/// Picks it with the right button.
std::string pick(int menu, int item, std::optional<int> sub_item = std::nullopt);

/// Where `text` starts on the screen. Fails the test if it is not there.
Point place_of(const Screen& screen, std::string_view text);

} // namespace fanfold::test
