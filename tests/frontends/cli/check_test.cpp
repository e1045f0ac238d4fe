#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <map>

namespace fanfold::test {

TEST_CASE("check takes no other text file for a word list") {
    const std::map<std::string, std::string> kinds = {
        {"saved/medium-7.BST", "1 score for a maze\n    10000  "},
        {"saved/medium-7.TOP", "scores for a maze"},
        {"saved/crypsrch.rec", "a recording of crypsrch"},
        {"saved/crypsrch.prn", "a printout of"},
        {"dropfiles/wwiv/chain.txt", "a drop file for"}};
    for (const auto& [name, kind] : kinds) {
        const Outcome outcome = run_fanfold({"check", data_path(name)});
        INFO(outcome.out, outcome.err);
        CHECK(has(outcome.out, kind));
    }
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
