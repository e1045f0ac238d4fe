// The widgets, worked through the one program that has them all.
#include "tests/support/paths.hpp"
#include "tests/support/workbench.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace fanfold::test {
namespace {

Point title_of_puzzle(const Workbench& bench) {
    return place_of(bench.screens.back(), " PUZZLE");
}

std::string numbered_rows(int count) {
    std::string keys;
    for (int row = 1; row <= count; ++row) {
        keys += fmt::format("W{}<enter>", row);
    }
    return keys;
}

TEST_CASE("A1: two windows in Topaz, in the colours of Workbench 1.3 or 2.0") {
    Workbench bench;
    const VideoMode& old = bench.use("").screens.back().mode();
    CHECK(old.font == Font::Topaz);
    CHECK(std::ranges::equal(old.palette, std::array<Rgb, 4>{0x55AA, 0xFFFFFF, 0x22, 0xFF8800}));
    CHECK(bench.screens.back().row_text(0).starts_with(" Workbench Screen"));
    CHECK(place_of(bench.screens.back(), "‹•› WORDLIST") == Point{0, 2});
    CHECK(place_of(bench.screens.back(), "‹•› PUZZLE") == Point{200 / 8, 2});

    bench.settings.options["workbench"] = "2.0";
    CHECK(std::ranges::equal(bench.use("").screens.back().mode().palette,
                             std::array<Rgb, 4>{0xAAAAAA, 0, 0xFFFFFF, 0x6688BB}));
}

TEST_CASE("A1: the screen is PAL's 80 by 32, or NTSC's 80 by 25") {
    Workbench bench;
    CHECK(bench.use("").screens.back().size() == Size{80, 32});
    bench.settings.options["video"] = "ntsc";
    CHECK(bench.use("<amiga-o>").screens.back().size() == Size{80, 25});
    CHECK(has(bench.text(), "Cancel"));
}

TEST_CASE("A1: a window is dragged, by mouse or keys, and stays on the screen") {
    Workbench bench;
    CHECK(title_of_puzzle(bench.use(drag({40, 2}, {45, 4}))) == Point{33, 4});
    CHECK(title_of_puzzle(bench.use("<tab><amiga-right><ctrl-down>")) == Point{29, 3});
    CHECK(title_of_puzzle(bench.use(drag({40, 2}, {79, 31}))) == Point{43, 13});
    CHECK(title_of_puzzle(bench.use(drag({40, 2}, {0, 0}))) == Point{3, 1});
}

TEST_CASE("A1: a window is sized within its limits") {
    Workbench bench;
    const auto has_corner = [&](const std::string& keys, Point corner) {
        return bench.use(keys).screens.back()[corner].glyph == U'╝';
    };
    CHECK(has_corner(drag({64, 20}, {79, 24}), {79, 24}));
    CHECK(has_corner(drag({64, 20}, {0, 0}), {34, 10}));
    CHECK(has_corner(drag({24, 20}, {79, 24}), {400 / 8 - 1, 24}));
    CHECK(has_corner("<amiga-shift-left><amiga-shift-down>", {23, 21}));
}

TEST_CASE("A1: the depth gadgets restack windows, and a mere click does not") {
    Workbench bench;
    const std::string cover = drag({40, 2}, {15, 2}) + drag({39, 20}, {12, 20});
    CHECK_FALSE(has(bench.use(cover + click({20, 10})).text(), "WORDLIST"));
    CHECK(has(bench.use(cover + click({9, 2})).text(), "WORDLIST"));
    CHECK(has(bench.use(cover + click({24, 2})).text(), "WORDLIST"));
    CHECK(has(bench.use(cover + "<amiga-b>").text(), "WORDLIST"));
    CHECK_FALSE(has(bench.use(cover + "<amiga-b><amiga-f>").text(), "WORDLIST"));
}

TEST_CASE("A1: either close gadget ends the program, if the button is released on it") {
    Workbench bench;
    CHECK(bench.use(click({1, 2})).ended);
    CHECK(bench.use(click({26, 2})).ended);
    CHECK(bench.use("<ctrl-e>").ended);
    CHECK_FALSE(bench.use(drag({1, 2}, {8, 8})).ended);
}

TEST_CASE("A1: a scroll bar pages, drags and follows the wheel") {
    Workbench bench;
    const std::string top = numbered_rows(50) + drag({23, 19}, {23, 0});
    CHECK(bench.use(top).words().starts_with("W1/"));
    CHECK(bench.use(top + click({24, 15})).words().starts_with("W18/"));
    CHECK(bench.use(top + drag({23, 3}, {23, 24})).words().ends_with("/W50"));
    CHECK(bench.use(top + mouse("wheel-down", {5, 5})).words().starts_with("W4/"));
    CHECK(bench.use(top + mouse("wheel-down", {5, 5}) + click({23, 5})).words().starts_with("W4/"));
}

TEST_CASE("A3: a row is a string gadget") {
    Workbench bench;
    CHECK(bench.use("CT<left>A").words() == "CAT");
    CHECK(bench.use("CAT<shift-left><delete><shift-right>E").words() == "ATE");
    CHECK(bench.use("CAT<backspace>R").words() == "CAR");
    CHECK(bench.use("CATFISH" + click({4, 3}) + "<shift-delete>").words() == "CAT");
    CHECK(bench.use("CATFISH" + click({4, 3}) + "<shift-backspace>").words() == "FISH");
    CHECK(bench.use("CAT<amiga-x>OX").words() == "OX");
    CHECK(bench.use("CAT<enter><up>NAP<amiga-q>").words() == "CAT");
    CHECK(bench.use("CAT" + click({9, 5}) + "DOG").words() == "CAT//DOG");
}

TEST_CASE("A3: a row holds 49 characters of Latin-1, and slides to show the cursor") {
    Workbench bench;
    CHECK(bench.use(std::string(47, 'a') + "XYZ").words() == std::string(19, 'a') + "XY");
    CHECK(bench.sounds == std::vector{Sound::Beep});
    CHECK(bench.use("é’λ").words() == "é'");
    CHECK(bench.sounds == std::vector{Sound::Beep});
}

TEST_CASE("A3: Return moves down, out of sight under --strict, and stops after row 50") {
    Workbench bench;
    CHECK(bench.use(numbered_rows(52)).words().ends_with("/W49/W50"));
    CHECK(bench.use(numbered_rows(50) + "<up>!").words().ends_with("/W49/W50!"));
    bench.settings.strict = true;
    CHECK(bench.use("LOST").words().empty());
    CHECK(bench.use(click({1, 3}) + numbered_rows(20) + "<amiga-w>").words().ends_with("/W17"));
    CHECK(bench.printer.received().ends_with("W20\r\n"));
}

TEST_CASE("A4: menus show only while the right button is held") {
    Workbench bench;
    bench.use(mouse("right-press", {70, 22}) + '\n' + mouse("move", {2, 0}) + '\n' +
              mouse("right-release", {70, 22}));
    CHECK(
        bench.screens[2].row_text(0).starts_with(" Project     Puzzle       Display     Wordlist"));
    CHECK_FALSE(has(bench.screens[2].text(), "Save As"));
    CHECK(has(bench.screens[3].text(), "Save As"));
    CHECK(bench.screens[4].differences_from(bench.screens[1]).empty());
}

TEST_CASE("A4: items, sub-items and shortcuts are the source's") {
    Workbench bench;
    CHECK(bench.use("<esc>").shown({1, 1, 19, 6}) ==
          "  New/  Open         Ā−O/  Save         Ā−S/  Save As/  Print/  Print Redirect");
    CHECK(bench.use("<esc>p").shown({11, 5, 19, 2}) == "  Wordlist     Ā−W/  Display      Ā−D");
    CHECK(bench.use("<esc>pp").shown({11, 6, 19, 2}) == "  To File/  To Clipboard");
    CHECK(bench.use("<esc><tab>").shown({13, 1, 19, 3}) ==
          "  Dimensions/  Generate/  Word Direction");
    CHECK(bench.use("<esc><tab>g").shown({23, 2, 19, 3}) ==
          "  New Key      Ā−N/  New Puzzle   Ā−Z/  Try to Overlap");
    CHECK(bench.use("<esc><tab>w").shown({23, 3, 19, 8}) ==
          "✓ Left/✓ Left-Down/✓ Down/✓ Right-Down/✓ Right/✓ Right-Up/✓ Up/✓ Left-Up");
    CHECK(bench.use("<esc><right><right>").shown({26, 1, 19, 3}) ==
          "  Key          Ā−K/  Puzzle       Ā−P/  Direction");
    CHECK(bench.use("<esc><right><right><up>").shown({36, 3, 19, 8}) ==
          "✓ +X+Y/  +X-Y/  -X+Y/  -X-Y/  +Y+X/  +Y-X/  -Y+X/  -Y-X");
    CHECK(bench.use("<esc><left>").shown({38, 1, 19, 7}) ==
          "  To Buffer/  From Buffer/  Insert       Ā−I/  Delete       Ā−D/  Clean Up/"
          "  Uppercase All/  Sort");
}

TEST_CASE("A4: Right-Amiga-D prints, because Print Display comes before Delete") {
    Workbench bench({2, 2});
    CHECK(bench.use("OX<amiga-d>").words() == "OX");
    CHECK(bench.printer.received().ends_with("\r\n    \r\n    \r\n")); // Two blank rows, indented.
}

TEST_CASE("A4: several items are picked in one visit, by left clicks or the space bar") {
    Workbench bench;
    const std::string look = "<esc><tab>w";
    const std::string ticks = "  Left/✓ Left-Down/  Down/✓ Right-Down";
    CHECK(bench
              .use(mouse("right-press", {14, 0}) + mouse("move", {14, 3}) + click({26, 3}) +
                   click({26, 5}) + mouse("right-release", {26, 5}) + look)
              .shown({23, 3, 19, 4}) == ticks);
    CHECK(bench.use(look + "<right><space>d<space>").shown({23, 3, 19, 4}) == ticks);
}

TEST_CASE("A4: a left click on the title bar opens menus that stay") {
    Workbench bench;
    const std::string open = "cat" + click({40, 0});
    CHECK(has(bench.use(open + mouse("move", {70, 20})).text(), "Uppercase All"));
    CHECK(bench.use(open + click({42, 6})).words() == "CAT");
    CHECK(bench.use("cat" + drag({40, 0}, {42, 6})).words() == "CAT");
    CHECK_FALSE(has(bench.use(open + click({70, 20})).text(), "Uppercase All"));
    CHECK(bench.use(open + "<esc>s").words() == "cats");
    // The sub-menu opens under this click, which must not pick from it.
    CHECK(has(bench.use("cat" + click({2, 0}) + click({15, 5})).text(), "Wordlist     Ā−W"));
    CHECK(bench.printer.received().empty());
}

TEST_CASE("A5: the file requester lists, sorts, enters drawers and hides icons") {
    Workbench bench;
    bench.disk.write("ZOO.TXT", "YAK\n");
    bench.disk.write("ZOO.TXT.INFO", "icon");
    bench.disk.write("LISTS/PETS.TXT", "DOG\n");
    const Screen listing = bench.use("<amiga-o>").screens.back();
    const Point first = place_of(listing, "LISTS (dir)");
    const Point second = place_of(listing, "ZOO.TXT");
    CHECK(second == first + Point{0, 1});
    CHECK_FALSE(has(listing.text(), "INFO"));

    const std::string ok = click(place_of(listing, "Ok"));
    CHECK(bench.use("<amiga-o>" + click(second) + ok).words() == "YAK");
    CHECK(bench.use("<amiga-o>" + click(first) + click(first) + click(first)).words() == "DOG");
    CHECK(has(bench.use("<amiga-o>" + click(first) + click(first)).text(), "Drawer"));
    CHECK(bench.use("<amiga-o><down><enter><down><enter>").words() == "DOG");
    CHECK(bench.use("<amiga-o><tab>lists<enter>pets.txt<enter>").words() == "DOG");
    CHECK(has(bench.use("<amiga-o>" + click(first) + click(place_of(listing, "Parent"))).text(),
              "ZOO.TXT"));
    CHECK(has(bench.use("<amiga-o>" + ok).text(), "Drawer"));
    CHECK(bench.use("<amiga-o>" + click(second) + click(place_of(listing, "Cancel")))
              .screens.back()
              .differences_from(bench.screens[1])
              .empty());
}

} // namespace
} // namespace fanfold::test
