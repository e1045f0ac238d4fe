#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <map>

namespace fanfold::test {

TEST_CASE("check takes no other text file for a word list") {
    const std::map<std::string, std::string> kinds = {
        {"saved/medium-7.BST", "1 score for a maze\n    10000  "},
        {"saved/medium-7.TOP", "scores for a maze"},
        {"saved/medium-7.RUN", "the ghost of Émile"},
        {"saved/board/.daily-25.run", "the ghost of Ann, who took 145 moves"},
        {"saved/board/.daily-seeds", "seeds of the daily maze, for 1 day"},
        {"saved/board/DAILY-2026-12.TAB", "3 runs of the daily maze in 2026-12"},
        {"saved/board/PLAYS.TAB", "3 counts"},
        {"saved/preferences.txt", "baud: 2400"},
        {"saved/crypsrch.rec", "a recording of crypsrch"},
        {"saved/crypsrch.prn", "a printout of"},
        {"dropfiles/wwiv/chain.txt", "a drop file for"}};
    for (const auto& [name, kind] : kinds) {
        const Outcome outcome = run_fanfold({"check", data_path(name)});
        INFO(outcome.out, outcome.err);
        CHECK(has(outcome.out, kind));
    }
}

TEST_CASE("check names a damaged line in a board's table, and another .tab is a word list") {
    const TempFolder folder;
    spill(folder / "PLAYS.TAB", "2026-12-25 2 \"Ann\"\nnonsense\n");
    const Outcome damaged = run_fanfold({"check", folder / "PLAYS.TAB"});
    CHECK(damaged.status == 1);
    CHECK_MESSAGE(has(damaged.err, "line 2"), damaged.err);
    spill(folder / "daily-words.tab", "owl\nwren\n");
    CHECK(has(run_fanfold({"check", folder / "daily-words.tab"}).out, "a word list of 2 words"));
}

TEST_CASE("a bare name that is not here is read from the disk, with a notice") {
    for (const Command& command : {Command{"check", "COFFEE.P"},
                                   {"list", "rose.b81"},
                                   {"make", "wordsearch", "ANIMALS.TXT"},
                                   {"compare", "PRINTER.TXT", "PRINTER.TXT"}}) {
        const Outcome outcome = run_fanfold(command);
        CHECK_MESSAGE(outcome.status == 0, outcome.err);
        CHECK(has(outcome.err, "is not in this folder, so it is read from /"));
    }
    for (const std::string name : {"./COFFEE.P", "TEA.P"}) {
        CHECK(run_fanfold({"check", name}).err == "fanfold: " + name + ": there is no such file\n");
    }
}

TEST_CASE("the saved sample of rescued words opens whole") {
    CHECK(has(run_fanfold({"check", data_path("saved/rescued-words.txt")}).out,
              "a word list of 3 words, with 0 clues\nLongest: APPLE\n"));
}

TEST_CASE("an Atari word file that starts with a number is no BASIC listing") {
    const Outcome outcome = run_fanfold({"check", "-"}, "3D\x9bSCREEN\x9bJOYSTICK\x9b");
    CHECK_MESSAGE(has(outcome.out, "a word list of 3 words"), outcome.out, outcome.err);
}

} // namespace fanfold::test
