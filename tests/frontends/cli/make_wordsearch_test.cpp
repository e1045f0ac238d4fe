#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "tests/support/pdf_reading.hpp"
#include "tests/support/virtual_terminal.hpp"
#include "tests/support/wordsearch_check.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <set>

// The numbered cases are complaints that users have made of other generators.
namespace fanfold::test {
namespace {

Outcome make(std::string_view words, Command options) {
    options.insert(options.begin(), {"make", "wordsearch", "-", "--seed", "1"});
    return run_fanfold(options, words);
}

/// Every one has been checked.
std::vector<CheckedPuzzle> puzzles(std::string_view words, Command options = {},
                                   const std::vector<std::u32string>& avoided = {}) {
    options.insert(options.end(), {"--format", "json"});
    const Outcome outcome = make(words, options);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    std::vector<CheckedPuzzle> all;
    for (const std::string& line : split_lines(outcome.out)) {
        CHECK(all.emplace_back(line).fault(true, avoided) == "");
    }
    return all;
}

std::string hidden(std::string_view words, const Command& options = {}) {
    const CheckedPuzzle puzzle = puzzles(words, options).at(0);
    std::string letters;
    for (const HiddenWord& word : puzzle.words) {
        letters += to_utf8(word.letters) + ' ';
    }
    return letters;
}

bool grid_is_within(const CheckedPuzzle& puzzle, char32_t first, char32_t last) {
    return std::ranges::all_of(puzzle.grid, [&](const std::u32string& row) {
        return std::ranges::min(row) >= first && std::ranges::max(row) <= last;
    });
}

std::string list_named(const std::string& name) {
    return slurp(data_path("wordlists/" + name + ".txt"));
}

Bytes pdf_of(std::string_view words, Command options) {
    options.insert(options.end(), {"--format", "pdf"});
    const Outcome pdf = make(words, options);
    REQUIRE_MESSAGE(pdf.status == 0, pdf.err);
    return pdf.out;
}

} // namespace

TEST_CASE("case 1: no word is dropped without notice") {
    CHECK(hidden("RAIN, RAINBOW, BOW") == "RAIN RAINBOW BOW ");
    const Outcome outcome = make("HIPPOPOTAMUS, CAT", {"--size", "8x8"});
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    CHECK(has(outcome.err, "line 1: \"HIPPOPOTAMUS\" has 12 letters"));
    CHECK(has(outcome.err, "Try --size 12x12"));
}

TEST_CASE("case 2: the filler makes no second copy") {
    CHECK(puzzles("CAT,DOG,PIG,HEN,COW,RAT,BEE,OWL", {"--size", "15x15", "--count", "60"}).size() ==
          60);
}

TEST_CASE("case 3: rude and avoided words turn up in no direction") {
    const TempFolder folder;
    spill(folder / "avoid.txt", "bum, toe\r\nrot, q\r\n");
    CHECK(puzzles("OTTER", {"--size", "15", "--count", "60", "--avoid", folder / "avoid.txt"},
                  {U"BUM", U"TOE", U"ROT", U"TIT", U"Q"})
              .size() == 60);
}

TEST_CASE("cases 4 and 5: nested, reversed and palindromic words have places of their own") {
    CHECK(hidden("PINE, APPLE, PINEAPPLE, STRESSED, DESSERTS") ==
          "PINE APPLE PINEAPPLE STRESSED DESSERTS ");
    CHECK(hidden("KAYAK, LEVEL, OTTER") == "KAYAK LEVEL OTTER ");
}

TEST_CASE("case 6: spaces and punctuation show only in the list") {
    CHECK(hidden("NEW YORK\nT-REX\nO'CLOCK\n") == "NEWYORK TREX OCLOCK ");
    CHECK(has(make("NEW YORK\nT-REX\nO'CLOCK\n", {}).out, "NEW YORK   T-REX      O'CLOCK"));
}

TEST_CASE("case 7: other languages work, in the PDF too") {
    CHECK(hidden("crème, straße, cafe\u0301") == "CRÈME STRASSE CAFÉ ");
    CHECK(hidden("crème, cafe\u0301", {"--strip-accents"}) == "CREME CAFE ");
    CHECK(grid_is_within(puzzles("кошка, собака").at(0), U'А', U'Я'));
    const std::string text = join(pdf_texts(pdf_of("кошка, собака, ΨΑΡΙ", {})), "");
    CHECK((has(text, "собака") && has(text, "Ш") && has(text, "ΨΑΡΙ")));
    CHECK(has(make("ΨΑΡΙ", {"--look", "dot-matrix", "--format", "pdf"}).err, "has no letter "));
}

TEST_CASE("case 8: Greek words hide in Greek filler") {
    CHECK(grid_is_within(puzzles("ΗΛΙΟΣ, ΘΑΛΑΣΣΑ, ΨΑΡΙ").at(0), U'Α', U'Ω'));
}

TEST_CASE("case 9: repeats are merged with a notice") {
    CHECK(hidden("Otter, otter, OTTER") == "OTTER ");
    CHECK(has(make("Otter\notter\n", {}).err, "line 2: \"otter\" repeats \"Otter\""));
}

TEST_CASE("case 10: long words and long lists are printed whole") {
    for (const std::string& words :
         {std::string("COUNTERCLOCKWISE\nOX"), list_named("elements100")}) {
        std::set<std::string> printed;
        for (const PdfPage& page : pdf_layout(pdf_of(words, {"--no-key"}))) {
            for (const PdfWord& box : page.words) {
                printed.insert(box.text);
            }
        }
        for (const std::string& word : split_lines(words)) {
            CHECK(printed.contains(word));
        }
    }
}

TEST_CASE("case 11: 24-point type fits one page of A4 or Letter") {
    for (const std::string paper : {"a4", "letter"}) {
        const auto pages =
            pdf_layout(pdf_of(list_named("months12"), {"--size", "13x13", "--font-size", "24",
                                                       "--paper", paper, "--no-key"}));
        REQUIRE(pages.size() == 1);
        const auto large = [](const PdfWord& box) { return box.bottom - box.top >= 24; };
        CHECK(std::ranges::count_if(pages[0].words, large) >= 13 * 13 + 12);
    }
}

TEST_CASE("case 12: the key has its own page, at the back of a book, and may lack filler") {
    const auto pages = pdf_texts(
        pdf_of("SEAL, EEL, KELP", {"--count", "2", "--title", "Sea", "--look", "dot-matrix"}));
    REQUIRE(pages.size() == 4);
    CHECK((has(pages[1], "Sea 2") && !has(pages[1], "Key") && has(pages[2], "Sea 1: Key")));
    const auto bare = pdf_layout(pdf_of("SEAL, EEL, KELP", {"--key-only", "--bare-key"}));
    REQUIRE(bare.size() == 1);
    CHECK(bare[0].words.size() <= 11 + 3 + 3 + 2);
}

TEST_CASE("case 13: a seed gives the same bytes, on any number of threads") {
    for (const std::string format : {"json", "pdf"}) {
        const auto on = [&](const char* threads) {
            return make(list_named("ordinary25"), {"--size", "15x15", "--count", "3", "--format",
                                                   format, "--threads", threads})
                .out;
        };
        const std::string alone = on("1");
        CHECK(alone.size() > 1000);
        CHECK(alone == on("4"));
    }
}

TEST_CASE("case 14: a grid may be oblong, and turned or flipped") {
    const auto grid = [](Command options) {
        options.insert(options.end(), {"--size", "12x5"});
        return puzzles("CATERPILLAR, ANT", options).at(0).grid;
    };
    const auto plain = grid({});
    REQUIRE((plain.size() == 5 && plain[0].size() == 12));
    const auto turned = grid({"--rotate", "90"});
    const auto flipped = grid({"--flip", "horizontal"});
    const auto both = grid({"--rotate", "270", "--flip", "vertical"});
    for (int cell = 0; cell < 60; ++cell) {
        const auto [row, column] = std::div(cell, 12);
        CHECK(turned.at(column).at(4 - row) == plain[row][column]);
        CHECK(flipped.at(row).at(11 - column) == plain[row][column]);
        CHECK(both.at(column).at(row) == plain[row][column]);
    }
}

TEST_CASE("case 15: lower case") {
    CHECK(grid_is_within(puzzles("frog, Pond, LILY", {"--lower-case"}).at(0), 'a', 'z'));
    CHECK(has(make("frog, Pond, LILY", {"--lower-case"}).out, "frog   Pond   LILY"));
}

TEST_CASE("a spreadsheet's clues, a drawn shape and bonus words reach the puzzle") {
    const TempFolder folder;
    spill(folder / "shape.txt", "#####\n#...#\n#####\n");
    const CheckedPuzzle puzzle = puzzles("\xEF\xBB\xBF\"Word\";\"Clue\"\r\n\"Fig\";\"fruit\"\r\n",
                                         {"--shape", folder / "shape.txt", "--bonus", "owl"})
                                     .at(0);
    CHECK(puzzle.grid.at(1).substr(1, 3) == U"   ");
    CHECK(puzzle.words.at(0).others.at("clue") == "fruit");
    CHECK(puzzle.words.at(1).others.at("bonus") == "true");
}

TEST_CASE("make wordsearch tells wrong usage from a job that cannot be done") {
    for (const Command& options : std::vector<Command>{{"--size", "0x5"},
                                                       {"--size", "5x5x5"},
                                                       {"--directions", "up"},
                                                       {"--clues", "--cipher"},
                                                       {"-o", "a.docx"},
                                                       {"--count", "0"}}) {
        CHECK_MESSAGE(make("cat", options).status == 2, options[1]);
    }
    CHECK(has(make("cat", {"--shape", "blob"}).err, "built-in shapes are"));
    CHECK(has(make("cat", {"--clues"}).err, "needs a second column"));
}

TEST_CASE("a failure leaves the old file, and the word list is never overwritten") {
    const TempFolder folder;
    for (const std::string name : {"old.txt", "old.pdf"}) {
        spill(folder / name, "hippopotamus");
        CHECK(make("hippopotamus", {"--size", "5", "-o", folder / name}).status == 1);
        CHECK(run_fanfold({"make", "wordsearch", folder / name, "-o", folder / name}).status == 2);
        CHECK(slurp(folder / name) == "hippopotamus");
    }
}

TEST_CASE("SVG and PNG are written a page a file") {
    const TempFolder folder;
    CHECK(make("cat", {"--key", "--title", "<b>", "-o", folder / "a.svg"}).status == 0);
    CHECK(has(slurp(folder / "a-2.svg"), "<svg"));
    CHECK(!has(slurp(folder / "a.svg"), "<b>"));
    CHECK(make("cat", {"--format", "png"}).out.starts_with("\x89PNG"));
}

TEST_CASE("a long search shows progress, and Ctrl-C keeps the best found") {
    const TempFolder folder;
    TerminalRun terminal({executable("fanfold"), "make", "wordsearch",
                          data_path("wordlists/states50.txt"), "--size", "smallest", "--effort",
                          "1000", "--seed", "1", "-o", folder / "a.json"});
    terminal.expect("Ctrl-C keeps the best");
    terminal.process->signal(SIGINT);
    terminal.expect("Stopped, keeping");
    CHECK(terminal.wait() == 0);
    const CheckedPuzzle puzzle(slurp(folder / "a.json"));
    CHECK(puzzle.words.size() == 50);
    CHECK(puzzle.fault(true) == "");
}

TEST_CASE("--no-key leaves places and secret words out of JSON and HTML") {
    const auto made = [](const char* format, const char* listing) {
        return run_fanfold({"make", "wordsearch", "-", "--seed", "1", "--no-key", "--bonus",
                            "zebra", "--message", "Hush", "--format", format, listing},
                           "Word,Clue\notter,Swims\nheron,Wades\n")
            .out;
    };
    CHECK(has(made("json", "--sort"), R"({"text":"otter","letters":"OTTER","clue":"Swims"})"));
    CHECK(has(made("json", "--clues"), R"({"clue":"Swims","length":5})"));
    for (const char* listing : {"--sort", "--clues", "--cipher"}) {
        const std::string json = made("json", listing);
        const std::string words = json.substr(json.find("\"words\""));
        const std::string both = ascii_lower(words + made("html", listing));
        for (const char* secret : {"\"row\"", "\"column\":", "\"direction\"",
                                   "data-ends=", "<line x1", "class=\"secret", "zebra", "hush"}) {
            CHECK_FALSE_MESSAGE(has(both, secret), listing, secret);
        }
        CHECK(has(both, "otter") == (listing == std::string("--sort")));
    }
}

} // namespace fanfold::test
