#include "engine/base/text.hpp"
#include "tests/support/crisscross_check.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>

namespace fanfold::test {
namespace {

constexpr std::string_view quiz = "Word,Clue\n"
                                  "Sinclair,\"Sir Clive, of the \"\"ZX81\"\"\"\n"
                                  "cassette,Is 2 < 3 & 5 > 4?\n"
                                  "modem,It sang at 300 baud\n"
                                  "printer,Café noise\n"
                                  "memory,16K of it\n";
const std::vector<std::string> quiz_words = {"SINCLAIR", "CASSETTE", "MODEM", "PRINTER", "MEMORY"};

Outcome make_crossword(std::string_view words, Command options) {
    options.insert(options.begin(), {"make", "crossword", "-", "--seed", "1"});
    return run_fanfold(options, words);
}

} // namespace

TEST_CASE("make crossword writes the same sound grid in every crossword format") {
    const TempFolder folder;
    std::vector<std::string> runs;
    for (const std::string format : {"ipuz", "puz", "p", "81", "p81", "tzx", "wav"}) {
        CAPTURE(format);
        const std::string path = folder / ("quiz." + format);
        const Outcome outcome = make_crossword(quiz, {"--size", "11", "-o", path});
        REQUIRE(outcome.status == 0);
        CHECK(has(outcome.err, "(5 words, 11x11, seed 1) to " + path));
        REQUIRE(run_fanfold({"convert", path, folder / "back.ipuz"}).status == 0);
        const CrissCross grid = CrissCross::from_ipuz(slurp(folder / "back.ipuz"));
        CHECK(grid.fault(quiz_words) == "");
        CHECK((runs.empty() || runs == grid.runs()));
        runs = grid.runs();
    }
}

TEST_CASE("make crossword keeps the case and signs of clues, and the title") {
    const TempFolder folder;
    const Outcome text = make_crossword(quiz, {"--title", "Club Night"});
    CHECK(text.out.starts_with("Club Night\n"));
    REQUIRE(make_crossword(quiz, {"-o", folder / "a.ipuz", "--author", "The Club"}).status == 0);
    REQUIRE(run_fanfold({"convert", folder / "a.ipuz", folder / "a.puz"}).status == 0);
    const std::string puz = slurp(folder / "a.puz");
    CHECK(has(puz, "The Club"));
    for (const std::string clue : {"Sir Clive, of the \"ZX81\"", "Is 2 < 3 & 5 > 4?"}) {
        CHECK(has(text.out, "  " + clue + '\n'));
        CHECK(has(puz, clue + '\0'));
    }
}

TEST_CASE("a crossword as text has numbered boxes and clues, and a key on request") {
    const std::string_view words = "Word,Clue\nabc,First\nade,Second\n";
    const std::string out = make_crossword(words, {"--key"}).out;
    CHECK(has(out, "+---+---+---+\n"
                   "|1  |   |   |\n"
                   "+---+---+---+\n"
                   "|   |\n"
                   "+---+\n"
                   "|   |\n"
                   "+---+\n"));
    CHECK(((has(out, "Across\n  1  First\n") && has(out, "A B C\nD . .\nE . .\n")) ||
           (has(out, "Across\n  1  Second\n") && has(out, "A D E\nB . .\nC . .\n"))));
    CHECK(!has(make_crossword(words, {}).out, ". ."));
    CHECK(!has(make_crossword(words, {"--key-only"}).out, "First"));
}

TEST_CASE("make crossword says what a list lacks, and what a tape loses") {
    const TempFolder folder;
    CHECK(has(make_crossword("cat\nact\n", {}).err, "the clues are left blank"));
    CHECK(has(make_crossword("Word,Clue\ncat,Pet\nact,\n", {}).err, "no clue for \"act\""));
    const std::string wordy = "Word,Clue\ncat,Pet\nact," + std::string(65, 'x') + '\n';
    CHECK(has(make_crossword(wordy, {"-o", folder / "a.p"}).err, "1 clue cut to 64 characters"));
    const Outcome greek = make_crossword("γάτα\nτυρί\n", {"-o", folder / "b.p"});
    CHECK(greek.status == 1);
    CHECK(has(greek.err, "which the ZX81 lacks"));
}

TEST_CASE("make crossword tells wrong usage from a job that cannot be done, and writes nothing") {
    const TempFolder folder;
    const Outcome apart = make_crossword("cat\nact\ndog\n", {"-o", folder / "a.ipuz"});
    CHECK(apart.status == 1);
    CHECK(has(apart.err, "line 3: \"dog\" will not join"));
    CHECK(make_crossword(quiz, {"--size", "8x2", "-o", folder / "a.ipuz"}).status == 1);
    CHECK(make_crossword(quiz, {"--size", "16", "-o", folder / "a.p"}).status == 1);
    CHECK(make_crossword(quiz, {"-o", folder / "a.doc"}).status == 2);
    for (const std::string size : {"65", "0x9", "9x", "9x9x9", "big"}) {
        CHECK(make_crossword(quiz, {"--size", size}).status == 2);
    }
    CHECK(std::filesystem::is_empty(folder.path()));
}

} // namespace fanfold::test
