#include "engine/base/assets.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/machines/dos/video.hpp"
#include "engine/programs/mazed/mazed.hpp"
#include "engine/puzzles/maze/generator.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fanfold::test {
namespace {

/// The corridor as MAZE#1, whose best is Old Hand's 71.
struct Game : Play {
    Game() : Play(mazed::program()) {
        settings.arguments = {"MAZE#1.DAT", "John", "Doe"};
        disk.write("MAZE#1.DAT", maze_file());
        disk.write("MAZE#1.BST", score_file("Old Hand", 71));
    }

    void finish(const std::string& name, int stumbles) {
        settings.arguments = {"MAZE#1.DAT", name};
        press("x" + corridor_keys(stumbles));
    }

    std::string file(std::string_view name) const { return disk.read(name, mebibyte).value_or(""); }
    bool shows(std::string_view part) const { return has(text(), part); }

    /// In the maze's own squares.
    Point player() const {
        for (int at = 0; at < 80 * 25; ++at) {
            if (screens.back()[{at % 80, at / 80}].glyph == '@') {
                return {at % 80 - 7, at / 80 - 2};
            }
        }
        return {-1, -1};
    }
};

std::set<int> colours_in(const std::vector<Screen>& screens) {
    std::set<int> colours;
    for (const Screen& screen : screens) {
        for (int at = 0; at < 80 * 25; ++at) {
            const Style style = screen[{at % 80, at / 80}].style;
            colours.insert({style.ink, style.paper});
        }
    }
    return colours;
}

} // namespace

TEST_CASE_FIXTURE(Game, "M1: the name is all the arguments after the maze") {
    settings.arguments = {"1", "Mary", "Ann", "Evans"};
    press("x" + corridor_keys());
    CHECK(file("MAZE#1.BST") == score_file("Mary Ann Evans", 65));
    settings.arguments = {"NONE.DAT"};
    CHECK(has(error_from([&] { press(""); }), "NONE.DAT: there is no such maze"));
}

TEST_CASE_FIXTURE(Game, "M1: with no maze named there is a menu, in order of number") {
    settings.arguments.clear();
    for (int number = 2; number <= 12; ++number) {
        disk.write(fmt::format("MAZE#{}.DAT", number), number == 3 ? "\"***\"" : maze_file());
    }
    disk.write("MINE.DAT", maze_file());
    disk.write("WORDS.DAT", "APPLE\nPEAR\n");
    press("\n3<enter>\n10<enter>\nq<end>\n<up><enter>\nqq");
    CHECK(has(screens[0].text(), "1  MAZE#1              Old Hand"));
    CHECK(has(screens[2].text(), "MAZE#3.DAT: row 1, column 4: wrong width"));
    CHECK(has(screens[3].text(), "Welcome to MAZE#10"));
    CHECK(has(screens[4].text(), "»  13  MINE"));
    CHECK(has(screens[5].text(), "Welcome to MAZE#12"));
    CHECK_FALSE(has(all_text(), "WORDS"));
    CHECK(ended);
}

TEST_CASE_FIXTURE(Game, "M2: mono shows the same text as colour, in black, grey and white") {
    settings.arguments.clear();
    settings.strict = true;
    settings.options["player"] = "Old Hand";
    const std::string keys = "<enter>\nx\n" + corridor_keys(9);
    const std::string in_colour = press(keys).all_text();
    CHECK(colours_in(screens).size() > 6);
    settings.options["mono"] = "yes";
    CHECK(press(keys).all_text() == in_colour);
    CHECK(colours_in(screens) == std::set<int>{dos::Black, dos::Grey, dos::White});
}

TEST_CASE_FIXTURE(Game, "M4: the opening screen names the best player, and any key starts") {
    for (const char* key : {"x", "<space>", "<enter>", "<left>", "<esc>"}) {
        press(key);
        CHECK(has(screens[0].text(), "BEST player: Old Hand, 71 moves"));
        CHECK(player() == Point{65, 10});
        CHECK(shows("Best: Old Hand, 71 moves"));
    }
}

TEST_CASE_FIXTURE(Game, "M5: each step counts one, a blocked step nothing, and the exit ends it") {
    press("x<up><down><right><home>7913");
    CHECK(player() == Point{65, 10});
    CHECK(shows("Moves 0\n"));

    press("x<left><held-left><held-left>4<ctrl-s><up>8<up><down><left>");
    CHECK(player() == Point{60, 9});
    CHECK(shows("Moves 8\n"));

    press("x4444488" + std::string(10, '4') + "22" + std::string(49, '4') + "\n4");
    CHECK_FALSE(has(screens[1].text(), "You made it"));
    CHECK(shows("You made it in 69 moves."));
    CHECK(shows("The shortest possible route takes 65."));
}

TEST_CASE_FIXTURE(Game, "a key held past the exit leaves the result up; A plays again") {
    press("x" + corridor_keys() + "444<held-left><up>\na\nq");
    CHECK(has(screens[1].text(), "A PERFECT RUN!"));
    CHECK(has(screens[2].text(), "BEST player: John Doe, 65 moves"));
    CHECK(ended);
}

TEST_CASE_FIXTURE(Game, "a game ends after 10,000 moves") {
    press("x" + corridor_keys(4967));
    CHECK(shows("You made it in 9999 moves."));
    press("x" + corridor_keys(4968) + "\nx");
    CHECK(has(screens[1].text(), "A game ends after 10000 moves."));
    CHECK(ended);
}

TEST_CASE_FIXTURE(Game, "M6: Q quits early and records nothing") {
    for (const char* key : {"q", "Q", "<ctrl-c>"}) {
        CHECK(press("x" + std::string(64, '4') + key).ended);
        CHECK(file("MAZE#1.BST") == score_file("Old Hand", 71));
        CHECK_FALSE(disk.exists("MAZE#1.TOP"));
    }
}

TEST_CASE_FIXTURE(Game, "M7: fewer moves replace the best, and a tie does not") {
    finish("Slow", 4);
    finish("Equal", 3);
    CHECK(shows("A tie: Old Hand was first."));
    CHECK(file("MAZE#1.BST") == "\"Old Hand\"\r\n71\r\n");
    finish("Quick", 2);
    CHECK(shows("You are the BEST player!"));
    CHECK(file("MAZE#1.BST") == "\"Quick\"\r\n69\r\n");
}

TEST_CASE_FIXTURE(Game, "M7: the scores go beside a maze that is named by its path") {
    files.write("doors/mine.dat", maze_file());
    settings.arguments = {"doors/mine.dat", "Ann"};
    press("x" + corridor_keys());
    CHECK(files.read("doors/mine.bst", mebibyte) == score_file("Ann", 65));
}

TEST_CASE_FIXTURE(Game, "M8: a missing .BST is made, but under --strict the player is told") {
    disk.write("MAZE#2.DAT", maze_file());
    settings.arguments.front() = "MAZE#2.DAT";
    settings.strict = true;
    press("x" + corridor_keys());
    CHECK(has(screens[0].text(), "MAZE#2.BST is missing"));
    CHECK(shows("MAZE#2.BST is missing"));
    CHECK(disk.list("").size() == 3);
    settings.strict = false;
    press("x" + corridor_keys());
    CHECK(file("MAZE#2.BST") == score_file("John Doe", 65));
}

TEST_CASE_FIXTURE(Game, "M9: the ten best have a file of their own, but not under --strict") {
    settings.strict = true;
    finish("Ann", 9);
    CHECK_FALSE(disk.exists("MAZE#1.TOP"));
    settings.strict = false;
    finish("Ann", 9);
    finish("Bob", 5);
    CHECK(shows("You are number 2 of the ten best."));
    CHECK(file("MAZE#1.TOP") ==
          score_file("Old Hand", 71) + score_file("Bob", 75) + score_file("Ann", 83));
    CHECK(has(press("").text(), " 3 Ann ···"));
}

TEST_CASE_FIXTURE(Game, "M9: the menu makes a new maze, which is the one that its seed names") {
    settings.arguments.clear();
    const std::string keys = solve(write_maze(generate(maze::difficulty_named("medium"), 1)));
    press("m\nx" + keys);
    CHECK(has(screens[1].text(), "Welcome to MEDIUM 1"));
    CHECK(shows("A PERFECT RUN!"));
    CHECK(disk.list("").size() == 2);
}

TEST_CASE("M11: five mazes ship with dummy scores, and each plays through") {
    for (int number = 1; number <= 5; ++number) {
        const std::string name = fmt::format("MAZE#{}", number);
        const std::string keys = solve(asset("disk/" + name + ".DAT"));
        Play play(mazed::program());
        add_samples(play.disk);
        play.settings = {.strict = true, .arguments = {name + ".DAT", "Ann"}};
        CHECK(has(play.press("").text(), "John Doe, 10000 moves"));
        play.settings.strict = false;
        play.press("x" + keys);
        CHECK(has(play.text(), "A PERFECT RUN!"));
        for (const char* extension : {".BST", ".TOP"}) {
            CHECK(play.disk.read(name + extension, mebibyte) == score_file("Ann", keys.size()));
        }
    }
}

TEST_CASE_FIXTURE(Game, "a player with no name is asked for one, and closing keeps the score") {
    settings.arguments = {"MAZE#1.DAT"};
    press("x" + corridor_keys(2) + "<held-4><left>Zo\"e<enter>");
    CHECK(file("MAZE#1.BST") == score_file("Zoe", 69));
    close_window = true;
    press("x" + corridor_keys(1));
    CHECK(file("MAZE#1.BST") == score_file("Anonymous", 67));
}

TEST_CASE_FIXTURE(Game, "a damaged score file is set aside, and the other makes it good") {
    finish("Ann", 1);
    disk.write("MAZE#1.BST", "\x01rubbish");
    finish("Bob", 2);
    CHECK(file("MAZE#1.BST.1.BAK") == "\x01rubbish");
    CHECK(file("MAZE#1.BST") == score_file("Ann", 67));
    CHECK(has(notices, "set aside as MAZE#1.BST.1.BAK"));

    disk.write("MAZE#1.TOP", "\"half");
    finish("Cy", 3);
    CHECK(file("MAZE#1.TOP.1.BAK") == "\"half");
    CHECK(file("MAZE#1.TOP") == score_file("Ann", 67) + score_file("Cy", 71));
}

TEST_CASE_FIXTURE(Game, "on a full disk the player is told, and the old score stays") {
    disk.full = true;
    finish("Ann", 0);
    CHECK(shows("The score file could not be written."));
    CHECK(has(notices, "MAZE#1.BST: cannot be written: the disk is full"));
    CHECK(file("MAZE#1.BST") == score_file("Old Hand", 71));
}

TEST_CASE("random keys leave sound scores, and screens that fit a caller's 79 by 24") {
    const std::vector<std::string> keys = {
        "<up>", "<down>", "<right>", "<enter>", "<enter>",          "<end>",          "<backspace>",
        "a",    "e",      "0",       "é",       "<left-press:3,4>", corridor_keys(1), "\n"};
    Random random(4);
    for (int round = 0; round < 12; ++round) {
        Game game;
        game.settings = {.strict = round % 2 == 0};
        game.settings.options["player"] = std::string(round % 3 * 20, 'W');
        std::string script;
        for (int count = 0; count < 60; ++count) {
            script += random.pick(keys);
        }
        game.press(script);
        CHECK(game.notices.empty());
        for (const Screen& screen : game.screens) {
            CHECK(trim(screen.row_text(24)).empty());
            for (int row = 0; row < 24; ++row) {
                REQUIRE(screen[{79, row}] == Cell{' ', dos::text_mode.plain});
            }
        }
    }
}

} // namespace fanfold::test
