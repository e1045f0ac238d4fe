#include "tests/frontends/door/door_support.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace fanfold::test {

TEST_CASE_FIXTURE(Board, "the menu opens the editor, and then lists what was drawn") {
    TerminalRun user({executable("fanfold"), "mazed", "--terminal", "--disk", folder.path()});
    user.expect("N New maze");
    user.type("n");
    user.expect("MAZE#2");
    user.type("gesq");
    user.expect("2  MAZE#2");
    CHECK(solve(slurp(folder / "MAZE#2.DAT")).size() >= 90);

    user.type("1c8 ");
    user.expect("MAZE#1  not saved");
    user.process->signal(SIGTERM);
    user.wait();
    std::vector<std::string> rows = corridor_rows();
    rows[9][64] = ' ';
    CHECK(slurp(folder / "RESCUE1.DAT") == maze_file(rows));
    CHECK(slurp(maze) == maze_file());
}

TEST_CASE_FIXTURE(Board, "at a baud rate the game dials, and the editor does not") {
    spill(folder / "fanfold/preferences.txt", "baud: 9600\n");
    Command command = {"XDG_CONFIG_HOME=" + folder.path(), executable("fanfold"), "mazed",
                       "--terminal", maze};
    TerminalRun(command).expect("CONNECT");
    command.emplace_back("--edit");
    TerminalRun editing(command);
    editing.expect("MAZE EDITOR");
    CHECK_FALSE(has(editing.received, "CONNECT"));
}

TEST_CASE_FIXTURE(Board, "a caller has no editor") {
    CHECK(has(slurp(executable("fanfold")), "MAZE EDITOR"));
    CHECK_FALSE(has(slurp(executable("fanfold-door")), "MAZE EDITOR"));
    CHECK(run(door({"--edit"})).status == 2);

    const Command menu = {executable("fanfold-door"), "--disk", folder.path()};
    const std::string shown = run(menu, "cn").out;
    CHECK(shown == run(menu).out);
    CHECK(has(shown, "MAZE#1"));
}

} // namespace fanfold::test
