// The Workbench as a window shows it: to the pixel, and worked by a mouse that points at pixels.
#include "engine/formats/recording/key_names.hpp"
#include "engine/machines/amiga/look.hpp"
#include "frontends/common/desk/status_line.hpp"
#include "frontends/common/display/raster.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/workbench.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace fanfold::test {
namespace {

/// The corner of the first cell, inside the border.
constexpr Point workbench_corner{amiga::workbench_1_3.mode.border.width,
                                 amiga::workbench_1_3.mode.border.height};

display::Image artwork_of(const Workbench& bench, std::optional<Point> pointer = std::nullopt) {
    display::Fonts fonts;
    display::Image image;
    display::rasterise(bench.screens.back(), fonts, false, image);
    if (pointer) {
        display::draw_pointer(bench.screens.back(), workbench_corner + *pointer, image);
    }
    return image;
}

Rgb colour_at(const Workbench& bench, Point pixel) {
    return artwork_of(bench)[workbench_corner + pixel];
}

/// The keys for a mouse action at a pixel of the last screen.
std::string aimed_at(const Workbench& bench, char32_t action, Point pixel) {
    return format_keys(
        {{display::mouse_event(bench.screens.back(), action, workbench_corner + pixel)}});
}

int pixels_changed(const display::Image& before, const display::Image& after) {
    int count = 0;
    for (std::size_t index = 0; index < before.values().size(); ++index) {
        count += before.values()[index] != after.values()[index] ? 1 : 0;
    }
    return count;
}

TEST_CASE("A1: a dragged window stays where it is under an outline, until it is let go") {
    Workbench bench;
    const display::Image before = artwork_of(bench.use(mouse("left-press", {40, 2})));
    const std::string dragging = mouse("left-press", {40, 2}) + mouse("move", {44, 8});
    // Two outlines of 320 by 155 pixels, whose upright lines are two pixels wide, and no more.
    CHECK(pixels_changed(before, artwork_of(bench.use(dragging))) <= 2 * (2 * 320 + 4 * 153));
    CHECK(colour_at(bench, {300, 27 * 8 - 1}) == 0xFF8800);
    CHECK(colour_at(bench, {300, 21 * 8 - 1}) == 0xFFFFFF);
    bench.use(dragging + mouse("left-release", {44, 8}));
    CHECK(colour_at(bench, {300, 27 * 8 - 1}) == 0xFFFFFF);
    CHECK(colour_at(bench, {300, 21 * 8 - 1}) == 0x0055AA);
    CHECK(pixels_changed(before, artwork_of(bench)) > 5000);
}

TEST_CASE("A1: under 2.0 a window is lit from the top left, and has a zoom gadget") {
    Workbench bench;
    bench.settings.options["workbench"] = "2.0";
    bench.use("");
    CHECK(colour_at(bench, {200, 100}) == 0xFFFFFF);
    CHECK(colour_at(bench, {519, 100}) == 0x000000);
    CHECK(colour_at(bench, {203, 100}) == 0x000000);

    const std::string zoom = aimed_at(bench, key::left_press, {484, 16});
    CHECK(bench.use(zoom).screens.back()[{34, 10}].glyph == U'╝');
    const std::string back = aimed_at(bench, key::left_press, {244, 16});
    CHECK(bench.use(zoom + back).screens.back()[{64, 20}].glyph == U'╝');
}

TEST_CASE("A1: the pointer is an arrow, and is busy over a window that waits for a requester") {
    Workbench bench;
    const auto reds = [&](Point at) {
        return std::ranges::count(artwork_of(bench, at).values(), 0xDD2222U);
    };
    bench.use("");
    CHECK(reds({50, 50}) > 20);
    bench.use("<amiga-o>");
    CHECK(reds({320, 128}) > 20);
    CHECK(reds({50, 50}) == 0);
    CHECK(pixels_changed(artwork_of(bench), artwork_of(bench, Point{50, 50})) > 200);
}

TEST_CASE("A1: a disk icon is selected by a click, which changes no cell") {
    Workbench bench;
    const display::Image before = artwork_of(bench.use(""));
    const std::string cells = bench.text();
    CHECK(pixels_changed(before, artwork_of(bench.use(click({72, 3})))) == 40 * 18);
    CHECK(bench.text() == cells);
    CHECK(pixels_changed(before, artwork_of(bench.use(click({72, 3}) + click({72, 28})))) == 0);
}

TEST_CASE("A4: the mouse picks the menu item that is drawn under it") {
    Workbench bench;
    const std::string opened = "guru" + mouse("right-press", {39, 0});
    // Uppercase All is the sixth item, ten pixels to each.
    for (const int y : {58, 67}) {
        bench.use(opened);
        CHECK(bench.use(opened + aimed_at(bench, key::right_release, {330, y})).words() == "GURU");
    }
    for (const int y : {57, 68}) {
        bench.use(opened);
        CHECK(bench.use(opened + aimed_at(bench, key::right_release, {330, y})).words() == "guru");
    }
}

TEST_CASE("the program's keys are on the status line, and not on the title bar") {
    Workbench bench;
    const Screen screen = bench.use("").screens.back();
    CHECK_FALSE(has(screen.row_text(0), "Ctrl"));
    const desk::Bar status = desk::status_line({.screen = screen}, 80);
    CHECK(status.press_at({13, 0}) == Event{.key = 'n', .alt = true});
    CHECK(bench.use("<amiga-o>").screens.back().hints.empty());
}

} // namespace
} // namespace fanfold::test
