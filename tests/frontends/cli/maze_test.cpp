#include "engine/base/text.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <filesystem>

namespace fanfold::test {

TEST_CASE("M9: make maze writes the seed's .DAT and a dummy .BST, which play at once") {
    const TempFolder folder;
    const std::string maze = folder / "MAZE#6.DAT";
    CHECK(run_fanfold({"make", "maze", "--seed", "7", "-o", maze}).status == 0);
    CHECK(slurp(maze) == slurp(data_path("saved/medium-7.DAT")));
    CHECK(slurp(folder / "MAZE#6.BST") == "\"John Doe\"\r\n10000\r\n");
    CHECK(run_fanfold({"make", "maze", "--seed", "7"}).out == slurp(maze));

    const std::string keys = solve(slurp(maze));
    spill(folder / "run.rec", "keys: x" + keys + '\n');
    run_fanfold({"mazed", "--replay", folder / "run.rec", maze, "Ann", "Lee"});
    const std::string best = score_file("Ann Lee", static_cast<int>(keys.size()));
    CHECK(slurp(folder / "MAZE#6.BST") == best);

    // The same maze keeps its scores, and another sets them aside.
    run_fanfold({"make", "maze", "--seed", "7", "-o", maze});
    CHECK(slurp(folder / "MAZE#6.BST") == best);
    run_fanfold({"make", "maze", "--seed", "7", "--difficulty", "easy", "-o", maze});
    CHECK(slurp(folder / "MAZE#6.BST") == score_file("John Doe", 10000));
    CHECK(slurp(folder / "MAZE#6.BST.1.BAK") == best);
    CHECK(slurp(folder / "MAZE#6.DAT.1.BAK") == slurp(data_path("saved/medium-7.DAT")));
    CHECK_FALSE(std::filesystem::exists(folder / "MAZE#6.TOP"));
}

TEST_CASE("a maze prints as text and PDF, with or without its route") {
    const TempFolder folder;
    spill(folder / "mine.dat", maze_file());
    const auto printed = [&](const std::string& name, Command options) {
        options.insert(options.begin(),
                       {"make", "maze", "--from", folder / "mine.dat", "-o", folder / name});
        CHECK(run_fanfold(options).status == 0);
        return name.ends_with(".pdf") ? run({"pdftotext", folder / name, "-"}).out
                                      : slurp(folder / name);
    };
    CHECK(split_lines(printed("a.txt", {})) == corridor_rows());
    CHECK(split_lines(printed("a.txt", {"--route"}))[10] == std::string(66, '.'));
    CHECK(has(printed("a.pdf", {}), "from the start to the finish"));
    CHECK(has(printed("a.pdf", {"--route", "--paper", "a4"}), "takes 65 moves"));
    CHECK(run_fanfold({"make", "maze", "--route", "-o", folder / "a.dat"}).status == 2);
    CHECK(run_fanfold({"make", "maze", "-o", folder / "a.bst"}).status == 2);
}

TEST_CASE("M10: check gives a maze's shortest route, or the rule that it breaks") {
    const TempFolder folder;
    std::vector<std::string> rows = corridor_rows();
    rows[10][55] = '*';
    spill(folder / "drawn.txt", maze_file(rows));
    const Outcome sound = run_fanfold({"check", folder / "drawn.txt"});
    CHECK(sound.status == 0);
    CHECK(has(sound.out, "shortest route takes 69 moves"));
    CHECK(sound.out.ends_with("\nL5 U2 L10 D2 L50\n"));

    rows[8][55] = '*';
    spill(folder / "drawn.txt", maze_file(rows));
    const Outcome broken = run_fanfold({"check", folder / "drawn.txt"});
    CHECK(broken.status == 1);
    CHECK(has(broken.err, "drawn.txt: row 11, column 57: no route"));
}

} // namespace fanfold::test
