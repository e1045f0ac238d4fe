#include "engine/base/text.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/workbench.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fanfold::test {
namespace {

enum Menu { ProjectMenu, PuzzleMenu, DisplayMenu, WordlistMenu };
enum ListCommand { ToBuffer, FromBuffer, Insert, Delete, CleanUp, UppercaseAll, Sort };

constexpr ByteView cat = "2 1 0 1 255\nCAT\nCC XAA YTT Z";

/// AAAA to YYYY, which would have to fill every cell of 10 by 10: a very long search.
std::string hopeless() {
    std::string keys;
    for (char letter = 'A'; letter <= 'Y'; ++letter) {
        keys += std::string(4, letter) + "<enter>";
    }
    return keys;
}

/// Leaves only one Word Direction ticked.
std::string only_direction(int bit) {
    std::string keys;
    for (int other = 0; other < 8; ++other) {
        keys += other == bit ? "" : pick(PuzzleMenu, 2, other);
    }
    return keys;
}

std::string without(std::string text, std::string_view unwanted) {
    std::erase_if(text, [&](char c) { return has(unwanted, {&c, 1}); });
    return text;
}

TEST_CASE("A2: it asks for the width and the height, and starts on an empty key") {
    Workbench bench;
    bench.press("<enter>\n3<enter>\n<amiga-p>");
    CHECK(has(bench.screens[0].text(), "Enter Width of Puzzle"));
    CHECK(has(bench.screens[0].text(), "▕10 "));
    CHECK(has(bench.screens[1].text(), "Enter Height of Puzzle"));
    const std::vector<std::string> rows = split(bench.letters(), '/');
    CHECK(rows.size() == 3);
    CHECK(rows[0].size() == 10);
    CHECK(bench.use("").letters().empty());
}

TEST_CASE("A2: a side is from 2 to 1000, and cancelling ends the program") {
    Workbench bench;
    for (const char* keys : {"1<enter>", "1001<enter>", "ten<enter>", "<amiga-x><enter>"}) {
        CHECK(has(bench.press(keys).text(), "Must be 2 to 1000"));
        CHECK(has(bench.text(), "Width"));
    }
    CHECK(has(bench.press("1<enter>1000<enter>").text(), "Height"));
    CHECK(bench.press("<esc>").ended);
    CHECK(bench.press("<enter>" + click(place_of(bench.screens[0], "Cancel"))).ended);
}

TEST_CASE("A7: Dimensions makes a new key and puzzle at once") {
    Workbench bench;
    bench.use("OX<enter>HE" + pick(PuzzleMenu, 0) + "2<enter>2<enter>");
    std::string letters = bench.letters();
    std::ranges::sort(letters);
    CHECK(letters == "/EHOX");
}

TEST_CASE("A7 A16: cancelling the height keeps the old width too") {
    Workbench bench;
    bench.use("<amiga-p>\n" + pick(PuzzleMenu, 0) + "30<enter><esc>");
    CHECK(bench.screens[3].differences_from(bench.screens[2]).empty());
}

TEST_CASE("A8: a seed's puzzle never changes") {
    Workbench bench({9, 6});
    bench.use("AMIGA<enter>AGNUS<enter>PAULA<enter>DENISE<amiga-n><amiga-p>");
    CHECK(bench.letters() == "ESINEDAEP/SUNGAGORI/PBTZIRSLV/INGMPAULA/BVAORSYRY/YLZRPCBFK");
    bench.use("AMIGA<enter>AGNUS<enter>PAULA<enter>DENISE" + pick(PuzzleMenu, 1, 2) + "<amiga-n>");
    CHECK(bench.letters() == "ESINEDA/  SUNGA/    I/   M/  ALUAP");
}

TEST_CASE("A8: when a word will not fit, it says so and none is dropped") {
    Workbench bench({3, 3});
    const std::string keys = "OX<amiga-n><enter>HORSE<amiga-n>";
    CHECK(has(bench.use(keys).text(), "Cannot generate Key (a word won't fit)"));
    CHECK(has(bench.text(), "HORSE needs 5 cells"));
    CHECK(bench.use(keys + click(place_of(bench.screens.back(), "Resume"))).letters().empty());
    CHECK(bench.words() == "OX/HORSE");
    CHECK(without(bench.use(keys + "<enter><amiga-p>").letters(), "/").size() == 9);
}

TEST_CASE("A9: a long search shows Abort, stays alive, and stops when asked") {
    Workbench bench;
    const std::string start = hopeless() + "<amiga-n><busy-2>";
    const Screen busy = bench.use(start + "<close>").screens.back();
    CHECK(has(busy.text(), "Click to abort New Key"));

    bench.use(start + drag({40, 2}, {42, 1}) + "<busy-1><amiga-p><busy-1>" +
              click(place_of(busy, " Abort ")));
    CHECK_FALSE(has(bench.text(), "abort"));
    CHECK_FALSE(has(bench.text(), "Cannot"));
    CHECK(place_of(bench.screens.back(), "PUZZLE") == Point{31, 1});
    CHECK(bench.use(start + "<esc>").letters().empty());
}

TEST_CASE("A10: New Puzzle replaces only the filler") {
    Workbench bench;
    const std::string start = "amiga<amiga-n>";
    const std::string key = bench.use(start).letters();
    const std::string first = bench.use(start + "<amiga-p>").letters();
    const std::string second = bench.use(start + "<amiga-p><amiga-z>").letters();
    CHECK(first != second);
    for (std::size_t at = 0; at < first.size(); ++at) {
        CHECK((is_capital(first[at]) ? is_capital(second[at]) : first[at] == second[at]));
    }
    CHECK(bench.use(start + "<amiga-z><amiga-p><amiga-k>").letters() == key);
}

TEST_CASE("A11: Try to Overlap makes words share letters") {
    Workbench bench({17, 17});
    const std::string words = "ABCDE<enter>VWCYZ";
    CHECK(without(bench.use(words + "<amiga-n>").letters(), " /").size() == 10);
    CHECK(without(bench.use(words + pick(PuzzleMenu, 1, 2) + "<amiga-n>").letters(), " /").size() ==
          9);
}

TEST_CASE("A12: each Word Direction runs as in the source, and none means all") {
    constexpr std::array<Point, 8> runs = {
        {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}};
    Workbench bench;
    for (int bit = 0; bit < 8; ++bit) {
        bench.use("<lt>>" + only_direction(bit) + "<amiga-n><amiga-x>");
        CHECK(place_of(bench.screens.back(), ">") - place_of(bench.screens.back(), "<") ==
              runs[bit]);
    }
    const std::string words = "ONE<enter>TWO<enter>THREE";
    const std::string with_all = bench.use(words + "<amiga-n>").letters();
    CHECK(bench.use(words + only_direction(0) + pick(PuzzleMenu, 2, 0) + "<amiga-n>").letters() ==
          with_all);
}

TEST_CASE("A13 A16: the eight views are the source's, on screen and on paper") {
    constexpr std::array views = {"CAT/XYZ",  "TAC/ZYX",  "XYZ/CAT",  "ZYX/TAC",
                                  "CX/AY/TZ", "TZ/AY/CX", "XC/YA/ZT", "ZT/YA/XC"};
    Workbench bench;
    bench.files.write("cat", cat);
    bench.settings.arguments = {"cat"};
    for (int view = 0; view < 8; ++view) {
        bench.press(pick(DisplayMenu, 2, view) + "<amiga-p><amiga-d>");
        CHECK(bench.letters() == views[view]);
        CHECK(bench.printer.received() ==
              "\r\n\r\n\r\n  " + join(split(views[view], '/'), "\r\n  ") + "\r\n");
    }
    bench.press(pick(DisplayMenu, 2, 4) + pick(DisplayMenu, 2, 4));
    CHECK(bench.letters() == "CAT");
}

TEST_CASE("A14: the Wordlist menu") {
    Workbench bench;
    const auto after = [&](std::initializer_list<ListCommand> commands) {
        std::string keys = "pear<enter>Fig<enter><enter>éa" + click({1, 4});
        for (const ListCommand command : commands) {
            keys += pick(WordlistMenu, command);
        }
        return bench.use(keys).words();
    };
    CHECK(after({Insert}) == "pear//Fig//éa");
    CHECK(after({Delete}) == "pear//éa");
    CHECK(after({ToBuffer, Insert, FromBuffer}) == "pear/Fig/Fig//éa");
    CHECK(after({CleanUp}) == "pear/Fig/éa");
    CHECK(after({UppercaseAll}) == "PEAR/FIG//éA");
    CHECK(after({Sort}) == "Fig/pear/éa");
    CHECK(has(bench.use("x<amiga-n>" + pick(WordlistMenu, UppercaseAll) + "Y").letters(), "x"));
    CHECK(bench.words() == "XY");
}

TEST_CASE("A14: under --strict the row is forgotten, and Insert pushes row 50 off") {
    Workbench bench;
    const std::string typed = click({1, 3}) + "OX";
    const std::string full = typed + "<page-down><page-down><page-down>END<up><amiga-i>";
    CHECK(bench.use(typed + click({30, 8}) + "<amiga-i>").words() == "/OX");
    CHECK(has(bench.use(full).text(), "There is no room"));
    bench.settings.strict = true;
    CHECK(bench.use(typed + "<amiga-i>").words() == "/OX");
    CHECK(bench.use(typed + click({30, 8}) + "<amiga-i>").words() == "OX");
    CHECK(bench.use(typed + click({23, 3}) + "<amiga-i>").words() == "OX");
    CHECK(bench.use(full).words().empty());
}

TEST_CASE("A15: 1000 by 1000 is made, saved, opened and scrolled to its far corner") {
    Workbench bench({1000, 1000});
    bench.use("CORNER<amiga-n><amiga-s>BIG<enter>");
    const Grid puzzle = read_amiga_save(bench.disk.require("BIG", 3 * mebibyte)).puzzle;
    REQUIRE(puzzle.size() == Size{1000, 1000});
    bench.settings.arguments = {"BIG"};
    bench.press("<amiga-p>" + drag({26, 20}, {79, 20}) + drag({63, 3}, {63, 24}) +
                "\n<home><shift-right><down>" + mouse("wheel-right", {30, 8}) + "\n<end>");
    CHECK(bench.letters().ends_with(row_text(puzzle, 999).substr(1000 - 37)));
    CHECK(bench.screens[1].differences_from(bench.screens[3]).empty());
    CHECK(place_of(bench.screens[2], row_text(puzzle, 1).substr(40, 37)) == Point{26, 3});
}

TEST_CASE("random keys and mouse events neither crash nor hang it") {
    const std::vector<std::string> keys =
        split("A B C é 1 7 / <space> <enter> <enter> <esc> <tab> <shift-tab> <up> <down> <left> "
              "<right> <backspace> <delete> <shift-delete> <page-down> <end> <amiga-n> <amiga-o> "
              "<amiga-s> <amiga-i> <amiga-d> <amiga-p> <amiga-b> <amiga-q> <amiga-shift-left> "
              "<amiga-shift-up> <amiga-right>",
              ' ');
    constexpr std::array actions = {"left-press",    "left-press", "left-release", "right-press",
                                    "right-release", "move",       "move",         "wheel-down"};
    Random random(6);
    std::set<std::string> seen;
    for (int round = 0; round < 40; ++round) {
        Workbench bench({2 + random.below(12), 2 + random.below(12)});
        bench.settings.strict = round % 2 == 1;
        add_samples(bench.disk);
        std::string script;
        for (int event = 0; event < 600; ++event) {
            const Point cell{random.below(70), std::max(0, random.below(28) - 3)};
            // Marked as busy, they reach a search too, so that it comes to an end.
            script += "<busy-0>";
            script += random.below(2) == 0 ? random.pick(keys) : mouse(random.pick(actions), cell);
        }
        seen.insert(bench.use(script + "<busy-0><close>").text());
    }
    CHECK(seen.size() > 30);
}

} // namespace
} // namespace fanfold::test
