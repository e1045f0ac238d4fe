#include "engine/base/text.hpp"
#include "engine/formats/crossword/puz_layout.hpp"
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

TEST_CASE("--no-key leaves the solution out of every crossword file, or refuses the format") {
    // The layout is the published one: the state at 0x32, and the solution from 0x34.
    const Bytes puz = make_crossword(quiz, {"--no-key", "--size", "11", "--format", "puz"}).out;
    CHECK(puz.at(0x32) == 2);
    CHECK(puz.substr(0x34, 121).find_first_not_of("X.") == Bytes::npos);
    const std::string ipuz = make_crossword(quiz, {"--no-key", "--format", "ipuz"}).out;
    CHECK(has(ipuz, "300 baud"));
    CHECK_FALSE(has(ipuz, "solution"));
    CHECK(has(make_crossword(quiz, {"--format", "html"}).out, ">S</text>"));
    CHECK_FALSE(has(make_crossword(quiz, {"--no-key", "--format", "html"}).out, ">S</text>"));
    CHECK(make_crossword(quiz, {"--no-key", "--format", "tzx"}).status == 2);

    const TempFolder folder;
    const std::string source = data_path("saved/crossword.ipuz");
    REQUIRE(run_fanfold({"convert", source, folder / "a.ipuz", "--no-key"}).status == 0);
    CHECK_FALSE(has(slurp(folder / "a.ipuz"), "solution"));
    CHECK(run_fanfold({"convert", source, folder / "a.p", "--no-key"}).status == 2);
}

TEST_CASE("a .puz file is version 2.0 only for a letter, and says what it did") {
    const Outcome curly =
        make_crossword(slurp(data_path("faults/makers/de-curly.csv")), {"--format", "puz"});
    CHECK(curly.out.substr(0x18, 3) == "1.3");
    CHECK(has(curly.out, "Wie geht's"));
    CHECK(has(curly.out, "K\xF6nig"));
    CHECK(has(curly.err, "plain punctuation stands in for ’"));
    const Outcome polish = make_crossword("cat\tŁapa’s\nact\tDo\n", {"--format", "puz"});
    CHECK(polish.out.substr(0x18, 3) == "2.0");
    CHECK(has(polish.err, "version 2.0 for the sake of Ł,"));
}

TEST_CASE("Mac Roman in a .puz file is quoted, and --encoding reads it") {
    const TempFolder folder;
    // In Apple's table, 0x95 is ï, 0x96 is ñ and 0xD5 is ’.
    for (const auto& [stored, misread, right] : {std::tuple{"Na\x95ve", "Na•ve", "Naïve"},
                                                 {"Ni\x96o", "Ni–o", "Niño"},
                                                 {"It\xD5s", "ItÕs", "It’s"}}) {
        spill(folder / "a.puz", crossword::pack_puz({.version = "1.3",
                                                     .width = 2,
                                                     .height = 1,
                                                     .solution = "AB",
                                                     .progress = "--",
                                                     .clues = {stored}}));
        Command command = {"convert", folder / "a.puz", folder / "a.ipuz"};
        CHECK(has(run_fanfold(command).err,
                  std::string(misread) + "\" is wrong, convert the file with --encoding"));
        command.insert(command.end(), {"--encoding", "macintosh"});
        CHECK_FALSE(has(run_fanfold(command).err, "--encoding"));
        CHECK(has(slurp(folder / "a.ipuz"), right));
    }
    // This one was misread before it was saved, as UTF-8.
    const std::string saved = data_path("faults/makers/puz-mac-roman.puz");
    CHECK(has(run_fanfold({"convert", saved, folder / "b.html"}).err, "\"Na•ve\""));
    REQUIRE(run_fanfold({"convert", saved, folder / "c.html", "--encoding", "macintosh"}).status ==
            0);
    CHECK(has(slurp(folder / "c.html"), "Naïve"));
}

} // namespace fanfold::test
