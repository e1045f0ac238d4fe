#include "engine/base/text.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "engine/formats/recording/recording.hpp"
#include "engine/programs/catalogue.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "tests/support/crosswords.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>

#include <filesystem>

using namespace fanfold;
using namespace fanfold::crossword;
using namespace fanfold::test;

namespace {

struct Zx81 : Play {
    explicit Zx81(bool strict = false) : Play(crossword::program()) { settings.strict = strict; }

    Zx81& load(const std::string& name, const Tape& tape) {
        Changes changes;
        files.write(name, write_crossword(name, tape, changes));
        settings.arguments = {name};
        return *this;
    }

    Tape saved(std::string_view name) const {
        Changes changes;
        return read_crossword(name, disk.require(name, mebibyte), changes);
    }
};

std::string repeated(std::string_view text, int times) {
    return join(std::vector(times, std::string(text)), "");
}

/// The keys that begin a puzzle with these rows, in which # is a black square.
std::string grid_keys(std::string_view rows) {
    std::string keys = fmt::format("3YREF<enter>{}<enter>", split(rows, ' ').size());
    for (const char c : std::string(rows) + ' ') {
        keys += c == '#' ? "<space>" : c == ' ' ? "<enter>Y" : std::string(1, c);
    }
    return keys;
}

std::string clue_keys(int count) {
    return repeated("CLUE<enter>Y2<enter>", count);
}

std::string small_puzzle_keys() {
    return grid_keys("HI### A#### T#### ##### ####Z") + clue_keys(2);
}

void compare_with_rom(const std::string& path, bool strict) {
    const Recording recording = read_recording(slurp(path));
    std::vector<std::string> lines;
    for (const RecordedStep& step : std::span(recording.steps).subspan(1)) {
        lines.push_back(format_keys(step.cues));
    }
    Zx81 zx(strict);
    zx.press(join(lines, "\n"));
    REQUIRE(zx.screens.size() == recording.steps.size());
    for (std::size_t step = 0; step < zx.screens.size(); ++step) {
        INFO(path, ":", recording.steps[step].line);
        REQUIRE(join(rows_of(zx.screens[step]), "\n") == join(recording.steps[step].rows, "\n"));
    }
}

bool at_menu(const Play& play) {
    return has(play.text(), "DO YOU WANT TO....");
}

} // namespace

TEST_CASE("X1 X3 X4 X5: every screen of the original on a real ROM is matched") {
    int recordings = 0;
    for (const auto& file : std::filesystem::directory_iterator(data_path("zx81"))) {
        if (file.path().extension() == ".rec") {
            compare_with_rom(file.path().string(), true);
            ++recordings;
        }
    }
    CHECK(recordings == 26);
}

TEST_CASE("X6: where the original does not stop or forget, the default's screens are its own") {
    for (const char* name : {"01-menu", "02-write-5x5", "03-size-and-rows", "04-long-clues",
                             "05-input-line", "17-save"}) {
        compare_with_rom(data_path(fmt::format("zx81/{}.rec", name)), false);
    }
}

TEST_CASE("X1: a size with a fraction is asked for again") {
    CHECK(has(Zx81(true).press("3Y<enter>5.5<enter>").text(), "ENTER GRID SIZE"));
}

TEST_CASE("X5: after a report, any key brings back the menu and the puzzle") {
    Zx81 zx(true);
    zx.press(small_puzzle_keys() + "1<space>\nQ\n4");
    CHECK(zx.screens[1].text().ends_with("D/30\n"));
    CHECK(zx.screens[2] == zx.screens[0]);
    CHECK(has(zx.text(), "1▐HI"));

    zx.press(grid_keys("A#A#A A#A#A A#A#A A#A#A A#A#A") + "\nQ1D1A");
    CHECK(zx.screens[1].text().ends_with("3/760\n"));
    CHECK(has(zx.text(), "A = ANSWER"));
}

TEST_CASE("X6: any number of answers each way can be written, solved and saved") {
    Zx81 zx;
    zx.press(grid_keys(repeated("AB#CD#EF ", 7) + "AB#CD#EF") + clue_keys(24 + 6) + "2S1A1BA8G");
    CHECK(has(zx.text(), "CLUE\n"));
    CHECK(zx.saved("XWORD.P").puzzle.count(Way::Across) == 24);

    CHECK(at_menu(zx.press(grid_keys("AB### ##### ##### ##### #####") + clue_keys(1) + "1D1AX")));
    CHECK(at_menu(zx.press(grid_keys("##### ##### ##### ##### #####") + "1A1AX2S")));
}

TEST_CASE("X6: Space and a long reference stop nothing") {
    CHECK(at_menu(Zx81().press("<space>£" + small_puzzle_keys() + "4<space>M1<space>X")));
    Crossword puzzle = seven();
    puzzle.title = std::string(700, 'R');
    CHECK(at_menu(Zx81().load("a.p", {puzzle}).press("1X4M")));
}

TEST_CASE("X6: with no puzzle yet, the disk's tapes are offered") {
    Zx81 zx;
    CHECK(has(zx.press("4").text(), "NO TAPES"));
    CHECK(at_menu(zx.press("1M2S")));
    CHECK(zx.disk.list("").empty());

    add_samples(zx.disk);
    CHECK(has(zx.press("1").text(), "1 - COFFEE.P\n     5X5 COFFEE BREAK"));
    CHECK(has(zx.press("11A1A").text(), "LANGUAGE BUILT INTO THE ZX81"));
    CHECK(has(zx.press("11XL24").text(), "CASSETTE"));

    for (const char* name : {"T1.P", "T2.P", "T3.P", "T4.P", "T5.P"}) {
        zx.disk.write(name, "junk");
    }
    CHECK(has(zx.press("1N1").text(), "WILL NOT LOAD"));
    CHECK(has(zx.notices, "T5.P: the tape is cut short"));
}

TEST_CASE("X6: letters survive leaving, and a finished grid is noticed, unless strict") {
    const std::string half = small_puzzle_keys() + "1A1AAHI<enter>X1";
    CHECK(has(Zx81().press(half).text(), "1▐HI"));
    CHECK_FALSE(has(Zx81().press(half).text(), "COMPLETE"));
    CHECK(has(Zx81().press(half + "D1AAHAT<enter>").text(), "PUZZLE COMPLETE - WELL DONE"));
    CHECK(has(Zx81().press(half + "A1ACD1AC").text(), "PUZZLE COMPLETE - 1 CHEAT"));
    CHECK_FALSE(has(Zx81(true).press(half).text(), "HI"));
    CHECK_FALSE(has(Zx81(true).press(half + "A1ACD1AC").text(), "COMPLETE"));
}

TEST_CASE("X7: saving never overwrites a different puzzle") {
    Zx81 zx;
    zx.press(small_puzzle_keys() + "2S2S");
    CHECK(zx.disk.list("").size() == 1);
    zx.load("seven.puz", {seven()}).press("2S2S");
    CHECK(zx.disk.list("").size() == 2);
    CHECK(zx.saved("XWORD.P").puzzle.title == "REF");
    CHECK(zx.saved("XWORD1.P").puzzle == seven());
    CHECK(has(zx.notices, "Saved XWORD1.P"));
}

TEST_CASE("X7: a file of any format opens on the menu, and a bad one is an error") {
    for (const char* name : {"a.p", "a.81", "a.wav", "a.puz", "a.ipuz"}) {
        Zx81 zx(true);
        zx.load(name, {seven()}).press("1A3A");
        CHECK(has(zx.screens[0].text(), "DO YOU WANT TO...."));
        CHECK(has(zx.text(), "WHEN THE LIGHTS GO OUT AND THE S\nTORY ENDS\nLETTERS: 3,4"));
    }
    Zx81 zx;
    zx.settings.arguments = {"gone.p"};
    CHECK(error_from([&] { zx.press(""); }) == "gone.p: there is no such file");
}

TEST_CASE("X8: a new puzzle is saved with the program that was loaded") {
    const zx81::BasicProgram own = zx81::tokenise("10 PRINT R$");
    Zx81 zx;
    zx.load("a.p", {seven(), own}).press(small_puzzle_keys() + "2S");
    CHECK(zx.saved("XWORD.P").program == own);
}

TEST_CASE("X10: an imported clue is shown whole, and leaves the grid as it was") {
    for (const int words : {12, 20, 60, 100}) {
        Crossword puzzle = crossword_of(repeated("ABCDEFGHIJKLMNO ", 14) + "ABCDEFGHIJKLMNO");
        puzzle.entries[0].clue = repeated("naïve ", words) + "end";
        Zx81 zx;
        zx.load("a.ipuz", {puzzle}).press("1\nA1A\nAX<enter>\nB");
        std::string shown = zx.screens[2].text();
        std::ranges::replace(shown, '\n', ' ');
        CHECK(has(shown, repeated("NAIVE ", words) + "END LETTERS: 15"));
        CHECK(has(shown, "A = ANSWER"));
        CHECK(zx.screens[3] == zx.screens[2]);
        CHECK(zx.screens[4] == zx.screens[1]);
        CHECK(has(zx.notices, "ï as I"));
    }
}

TEST_CASE("X10: an imported reference gives its square, and one typed on a ZX81 stays as typed") {
    Crossword puzzle = seven();
    puzzle.entries[0].clue = "SEE 2 DOWN";
    CHECK(has(Zx81().load("a.ipuz", {puzzle}).press("1A1A").text(), "SEE 2 DOWN (1,C)"));
    CHECK(has(Zx81().load("a.p", {puzzle}).press("1A1A").text(), "SEE 2 DOWN (1,C)"));

    Changes changes;
    const Tape typed = read_crossword("a.p", write_tape({puzzle}, changes), changes);
    CHECK(has(Zx81().load("a.p81", typed).press("1A1A").text(), "SEE 2 DOWN\n"));
}

TEST_CASE("X11: P prints the numbered grid and clues, then the solution") {
    Zx81 zx;
    zx.load("a.p", {seven()}).press("P");
    const std::vector<std::string> pages = split(paper_text(zx.printer.paper()), '\f');
    REQUIRE(pages.size() == 2);
    CHECK(has(pages[0],
              '\n' + std::string((80 - 36) / 2, ' ') + "│1   │    │2   │████│3   │    │4   │"));
    CHECK(has(pages[0], " 1  PURRING PET (3)                    1  TAXI (3)"));
    CHECK(has(pages[1], "│ C  │ A  │ T  │████│ B  │ O  │ W  │"));
}

TEST_CASE("a failed save keeps the puzzle") {
    Zx81 zx;
    zx.disk.full = true;
    zx.press(small_puzzle_keys() + "2S\nM4");
    CHECK(has(zx.screens[1].text(), "NOT SAVED"));
    CHECK(has(zx.notices, "the disk is full"));
    CHECK(has(zx.text(), "1▐HI"));
}

TEST_CASE("closing the window at any key leaves a tape from which the writing can go on") {
    const Cues keys = parse_keys(small_puzzle_keys());
    for (auto typed = parse_keys("3YREF<enter>5<enter>").size(); typed <= keys.size(); ++typed) {
        Zx81 zx;
        zx.close_window = true;
        zx.press(format_keys(Cues(keys.begin(), keys.begin() + static_cast<int>(typed))));
        REQUIRE(zx.notices == "Kept the crossword \"REF\" in RESCUE1.P");
        REQUIRE(zx.saved("RESCUE1.P").puzzle.title == "REF");
    }

    Zx81 zx;
    zx.close_window = true;
    zx.press("3YREF<enter>5<enter>HI<enter>YA<enter>Y");
    zx.settings.arguments = {"RESCUE1.P"};
    zx.press("3YT<enter>Y<enter>Y<enter>YHELLO<enter>Y2<enter>");
    zx.settings.arguments = {"RESCUE2.P"};
    zx.press("3YCAP<enter>Y3<enter>2S");
    const Crossword puzzle = zx.saved("XWORD.P").puzzle;
    CHECK(grid_text(puzzle) == "HI### A#### T#### ##### #####");
    CHECK(puzzle.entries[0].full_clue() + puzzle.entries[1].full_clue() == "HELLO (2)CAP (3)");
    CHECK_FALSE(zx.disk.exists("RESCUE3.P"));
}

TEST_CASE("X6: an unsaved puzzle is kept when another replaces it") {
    Zx81 zx;
    zx.press(small_puzzle_keys() + "3YNEW<enter>5<enter>");
    CHECK(zx.saved("RESCUE1.P").puzzle.entries.size() == 2);
}

TEST_CASE("random keys never end the program") {
    const std::vector<std::string> keys =
        split("1 1 2 3 4 5 A A B C D L M N P S X Y Y Y \" ( é <space> <enter> <enter> <enter> "
              "<left> <backspace> <esc> <left-press:3,3> 5<enter> A1A 3Y<enter>5<enter>",
              ' ');
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        std::string script;
        for (int count = 0; count < 600; ++count) {
            script += random.pick(keys);
        }
        Zx81 zx(seed % 2 == 0);
        add_samples(zx.disk);
        zx.close_window = true;
        CHECK_FALSE(zx.press(script).ended);
    }
}
