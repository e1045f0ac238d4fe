#include "engine/base/text.hpp"
#include "engine/programs/catalogue.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace fanfold::test {
namespace {

/// The corridor, with the cursor on row 11, column 65.
struct Editing : Play {
    Editing() : Play(maze_editor::mazed_with_editor()) {
        settings = {.arguments = {"1"}, .options = {{"edit", "yes"}}};
        disk.write("MAZE#1.DAT", maze_file());
        disk.write("MAZE#1.BST", score_file("Old Hand", 71));
        disk.write("MAZE#1.TOP", score_file("Old Hand", 71));
    }

    bool shows(std::string_view words) const { return has(text(), words); }
    std::string file(std::string_view name) const { return disk.read(name, mebibyte).value_or(""); }

    std::vector<std::string> rows = corridor_rows();
};

/// A mouse action on a square of the maze, counted from 0.
std::string mouse(std::string_view action, int x, int y) {
    return fmt::format("<{}:{},{}>", action, x + 7, y + 2);
}

std::string click(int x, int y) {
    return mouse("left-press", x, y) + mouse("left-release", x, y);
}

} // namespace

TEST_CASE_FIXTURE(Editing, "each change says at once whether the maze is solvable") {
    press(click(55, 10) + "\n" + click(55, 8) + "\nuu\nr");
    CHECK(has(screens[0].text(), "SOLVABLE  in 65 moves"));
    CHECK(has(screens[1].text(), "SOLVABLE  in 69 moves"));
    CHECK(has(screens[2].text(), "FAULT  Row 11, column 57: no route"));
    CHECK(has(screens[3].text(), "in 65 moves"));
    CHECK_FALSE(has(screens[3].text(), "not saved"));
    CHECK(shows("in 69 moves"));
    CHECK(shows("not saved"));
}

TEST_CASE_FIXTURE(Editing, "the arrows draw with a pen, and Space flips one square") {
    press("f<up><up><left><esc><left><left><up><space>w<up>s");
    rows[9][64] = rows[8][64] = rows[8][63] = ' ';
    CHECK(file("MAZE#1.DAT") == maze_file(rows));
    press("<up><up><up><space>s");
    rows[7][64] = ' ';
    CHECK(file("MAZE#1.DAT") == maze_file(rows));
}

TEST_CASE_FIXTURE(Editing, "a quick drag leaves a passage that can be walked, and is one undo") {
    const std::string drag = mouse("right-press", 40, 10) + mouse("move", 30, 4) +
                             mouse("move", -5, 2) + mouse("right-release", -5, 2);
    press(drag + mouse("move", 20, 15) + click(20, 10) + "s\nuu");
    CHECK(solve(file("MAZE#1.DAT")).size() == 65 + 8);
    CHECK(split_lines(file("MAZE#1.DAT"))[15] == '"' + rows[15] + '"');
    CHECK(shows("in 65 moves, with 2 decisions and 1 loop."));
}

TEST_CASE_FIXTURE(Editing, "a generated maze is the one that its seed makes") {
    seed = 7;
    settings.arguments = {"6"};
    press("gmsq");
    CHECK(ended);
    CHECK(file("MAZE#6.DAT") == slurp(data_path("saved/medium-7.DAT")));
    CHECK(file("MAZE#6.BST") == score_file("John Doe", 10000));
}

TEST_CASE_FIXTURE(Editing, "trying the maze plays it as drawn, and keeps no score") {
    press(click(55, 10) + "t4444488" + std::string(10, '4') + "22" + std::string(50, '4'));
    CHECK(shows("You made it in 69 moves."));
    CHECK(file("MAZE#1.BST") == score_file("Old Hand", 71));
    press(click(20, 10) + "t");
    CHECK(shows("A maze with a fault cannot be played."));
}

TEST_CASE_FIXTURE(Editing, "saving keeps the old maze and its scores aside, once") {
    press("s");
    CHECK(file("MAZE#1.BST") == score_file("Old Hand", 71));
    press(click(5, 5) + "s" + click(6, 5) + "s");
    rows[5][5] = rows[5][6] = ' ';
    CHECK(file("MAZE#1.DAT") == maze_file(rows));
    CHECK(file("MAZE#1.DAT.1.BAK") == maze_file());
    CHECK(file("MAZE#1.BST.1.BAK") == score_file("Old Hand", 71));
    CHECK(file("MAZE#1.TOP.1.BAK") == score_file("Old Hand", 71));
    CHECK(file("MAZE#1.BST") == score_file("John Doe", 10000));
    CHECK(disk.list("").size() == 5);
}

TEST_CASE_FIXTURE(Editing, "Save As leaves the first maze alone, and asks before it replaces one") {
    disk.write("MAZE#2.DAT", "precious");
    press(click(5, 5) + "a2<enter>n\naMAZE#1.BST<enter>\naMine<enter>");
    rows[5][5] = ' ';
    CHECK(has(screens[2].text(), "must end in .DAT"));
    CHECK(file("MINE.DAT") == maze_file(rows));
    CHECK(file("MAZE#1.DAT") == maze_file());
    CHECK(file("MAZE#1.BST") == score_file("Old Hand", 71));
    CHECK(file("MAZE#2.DAT") == "precious");
}

TEST_CASE_FIXTURE(Editing, "unsaved work is not lost by quitting, a full disk or a closed window") {
    rows[5][5] = ' ';
    CHECK_FALSE(press(click(5, 5) + "q<held-d>q<esc>").ended);
    CHECK(press(click(5, 5) + "qd").ended);
    CHECK(file("MAZE#1.DAT") == maze_file());

    disk.full = true;
    CHECK_FALSE(press(click(5, 5) + "qs").ended);
    CHECK(shows("the disk is full"));
    CHECK(shows("not saved"));

    disk.full = false;
    close_window = true;
    press(click(5, 5) + "u");
    CHECK_FALSE(disk.exists("RESCUE1.DAT"));
    int count = 0;
    for (const char* where : {"", "t", "q", "h", "a"}) {
        press(click(5, 5) + where);
        CHECK(file(fmt::format("RESCUE{}.DAT", ++count)) == maze_file(rows));
    }
}

TEST_CASE_FIXTURE(Editing, "a maze whose spaces have collapsed is shown, and can be repaired") {
    rows[8].erase(51, 10);
    rows[9].erase(60, 1);
    disk.write("MAZE#1.DAT", maze_file(rows));
    press("<page-up>n\n" + std::string(6, '4') + std::string(10, '+') + "n\n44444+s");
    CHECK(has(screens[0].text(), "█░░░░░░░░░░ -10"));
    CHECK(has(screens[1].text(), "FAULT 1 OF 2  Row 9 lacks 10 squares"));
    CHECK(has(screens[2].text(), "FAULT  Row 10 lacks 1 square."));
    CHECK(file("MAZE#1.DAT") == maze_file());
}

TEST_CASE_FIXTURE(Editing, "a maze with a fault is saved only when asked twice, and whole") {
    rows[3] += "é*";
    rows.push_back("* *");
    disk.write("MAZE#1.DAT", maze_file(rows));
    press(click(5, 5) + "sn");
    CHECK(file("MAZE#1.DAT") == maze_file(rows));
    press(click(5, 5) + "sy\n");
    rows[5][5] = ' ';
    CHECK(file("MAZE#1.DAT") == maze_file(rows));
}

TEST_CASE_FIXTURE(Editing, "the keys at the foot can be clicked") {
    press("<left-press:58,23><left-release:58,23>");
    CHECK(screens[0].row_text(23).substr(52, 8) == "Generate");
    CHECK(shows("Start again from which kind of maze?"));
}

TEST_CASE_FIXTURE(Editing, "a file that is no maze is refused") {
    disk.write("WORDS.DAT", "APPLE\nPEAR\n");
    settings.arguments = {"WORDS.DAT"};
    CHECK(error_from([&] { press(""); }).starts_with("WORDS.DAT: this is not a maze"));
}

} // namespace fanfold::test
