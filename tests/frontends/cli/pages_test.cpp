#include "engine/base/text.hpp"
#include "frontends/system/files/output_file.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/pdf_reading.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

namespace fanfold::test {
namespace {

const std::string pond = "Word,Clue\nHeron,It stands on one leg\nNewt,Small amphibian\n"
                         "Otter,It has a holt\nReed,Tall grass\n";

/// `kind` may read `words` from standard input.
Outcome made(const std::string& kind, Command options, std::string_view words = pond) {
    options.insert(options.begin(), {"make", kind, "--seed", "1", "--format", "pdf"});
    options.push_back(kind == "maze" ? "--size=page" : "-");
    Outcome outcome = run_fanfold(options, words);
    REQUIRE_MESSAGE(outcome.status == 0, outcome.err);
    return outcome;
}

std::string first_words(const std::string& list, std::size_t count) {
    const std::vector<std::string> lines = split_lines(slurp(data_path("wordlists/" + list)));
    return join(std::span(lines).first(count), "\n");
}

/// The tallest band of the page with no ink in it, as a part of its height.
double widest_blank(ByteView pdf) {
    const Matrix<int> picture = pdf_picture(pdf, 1, 36);
    int widest = 0;
    for (int y = 0, run = 0; y < picture.height(); ++y) {
        run = std::ranges::min(picture.row(y)) == 255 ? run + 1 : 0;
        widest = std::max(widest, run);
    }
    return static_cast<double>(widest) / picture.height();
}

double black_share(ByteView pdf) {
    const Matrix<int> picture = pdf_picture(pdf, 1, 20);
    const auto black = std::ranges::count_if(picture.values(), [](int grey) { return grey < 60; });
    return static_cast<double>(black) / picture.size().area();
}

} // namespace

TEST_CASE("every kind of puzzle takes the same options, and has its heading in the same place") {
    std::set<std::string> headings;
    for (const std::string kind : {"wordsearch", "crossword", "maze"}) {
        CAPTURE(kind);
        const auto pages =
            pdf_layout(made(kind, {"--title", "Pond", "--instructions", "Hurry", "--name-line",
                                   "--paper", "a5", "--count", "2", "--key"})
                           .out);
        REQUIRE(pages.size() == 4);
        CHECK(pages[0].width == doctest::Approx(420).epsilon(0.01));
        std::string places;
        for (const char* text : {"Name", "Date", "Pond", "Hurry"}) {
            const PdfWord& word = pages[1].word(text);
            places += std::to_string(word.left) + std::to_string(word.bottom);
        }
        headings.insert(places);
        CHECK(pages[3].word("2:").right < pages[3].word("Key").left);
        CHECK(
            pdf_texts(
                made(kind, {"--count", "3", "--answers-per-page", "4", "--look", "dot-matrix"}).out)
                .size() == 4);
        CHECK(made(kind, {"--format", "png"}).out.starts_with("\x89PNG"));
        CHECK(has(made(kind, {"--font", "No Such"}).err, "no font \"No Such\""));
    }
    CHECK(headings.size() == 1);
    CHECK_FALSE(has(made("maze", {"--font", "dejavu serif"}).err, "no font"));
}

TEST_CASE("sixteen answers go on the smallest page") {
    const Outcome crowded =
        made("crossword", {"--paper", "6x4in", "--count", "16", "--answers-per-page", "16"});
    CHECK(has(pdf_texts(crowded.out).back(), "Answers"));
    CHECK(has(crowded.err, "Some answers are very small"));
}

TEST_CASE("a dot-matrix key tells of a letter that it lacks, and takes one that shows nothing") {
    const TempFolder folder;
    const std::string puzzle = folder / "a.ipuz";
    write_file(puzzle, R"({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 2, "height": 1}, "puzzle": [[1, 0]],
        "solution": [["猫", "\u00A0"]], "clues": {"Across": [[1, "Cat"]]}})");
    const Outcome outcome =
        run_fanfold({"convert", puzzle, folder / "a.pdf", "--look", "dot-matrix"});
    CHECK(outcome.status == 0);
    CHECK(has(outcome.err, "U+732B"));
}

TEST_CASE("a child's sheet is full, whatever its kind") {
    CHECK(widest_blank(made("wordsearch", {}, "cat, dog, pig, hen, cow").out) < 0.1);
    CHECK(widest_blank(made("crossword", {"--paper", "a4"}).out) < 0.1);
    CHECK(widest_blank(made("maze", {"--difficulty", "easy"}).out) < 0.1);
}

TEST_CASE("18 words in large print share one sheet with their grid") {
    for (const std::string paper : {"letter", "a4"}) {
        const std::string words = first_words("ordinary25.txt", 18);
        const auto pages = pdf_layout(
            made("wordsearch", {"--large-print", "--no-key", "--paper", paper}, words).out);
        REQUIRE(pages.size() == 1);
        for (const std::string& text : split_lines(words)) {
            CHECK(pages[0].word(text).bottom - pages[0].word(text).top >= 20);
        }
    }
}

TEST_CASE("a list that needs more pages has its title on each, and loses no word") {
    const std::string words = first_words("states50.txt", 50);
    const auto pages = pdf_texts(
        made("wordsearch", {"--font-size", "24", "--no-key", "--title", "States"}, words).out);
    REQUIRE(pages.size() > 1);
    CHECK(has(pages.back(), "States (continued)"));
    for (const std::string& word : split_lines(words)) {
        CHECK(has(join(pages, ""), word));
    }
}

TEST_CASE("clues have room for their answers, unless it is refused") {
    const auto pitch = [](Command options) {
        options.insert(options.end(), {"--clues", "--font-size", "12", "--no-key"});
        const PdfPage page =
            pdf_layout(made("wordsearch", options, pond + "Frog,Jumper\nToad,Crawler\n").out).at(0);
        return page.word("Small").top - page.word("stands").top;
    };
    CHECK(pitch({}) > pitch({"--no-answer-lines"}) + 6);
}

TEST_CASE("a made crossword's unused squares are white, unless black is asked for") {
    CHECK(black_share(made("crossword", {}).out) < 0.03);
    CHECK(black_share(made("crossword", {"--unused", "black"}).out) > 0.1);
}

TEST_CASE("a zero is set in the face that marks it") {
    const auto fonts = [](std::string_view words) {
        return run({"pdffonts", "-"}, made("wordsearch", {"--seed", "10"}, words).out).out;
    };
    CHECK(has(fonts("Z80, ORIC"), "DejaVuSansMono"));
    CHECK_FALSE(has(fonts("ZOO, ORIC"), "DejaVuSansMono"));
}

TEST_CASE("a Hebrew page runs from right to left, and so do its crossword's answers") {
    const std::string words = "Word,Clue\nאבג,Alpha\nגדה,Beta\n";
    const PdfPage search =
        pdf_layout(made("wordsearch", {"--language", "he", "--title", "Title"}, words).out).at(0);
    CHECK(search.word("Title").left > search.width / 2);
    const PdfPage key = pdf_layout(made("crossword", {"--key-only"}, words).out).at(0);
    const bool first_is_across = key.word("א").top == doctest::Approx(key.word("ב").top);
    CHECK(key.word(first_is_across ? "א" : "ד").left > key.word(first_is_across ? "ב" : "ה").left);
    CHECK(key.word("Across").left > key.word("Down").left);
}

TEST_CASE(
    "convert prints a crossword or a maze with the same options, and refuses them elsewhere") {
    const TempFolder folder;
    for (const std::string name : {"saved/crossword.puz", "saved/medium-7.DAT"}) {
        REQUIRE(run_fanfold({"convert", data_path(name), folder / "a.pdf", "--title", "Mine",
                             "--language", "es", "--paper", "a5", "--name-line", "--key"})
                    .status == 0);
        const auto pages = pdf_texts(slurp(folder / "a.pdf"));
        REQUIRE(pages.size() == 2);
        CHECK((has(pages[0], "Mine") && has(pages[0], "Nombre")));
        CHECK(run_fanfold({"convert", data_path(name), folder / "a.svg"}).status == 0);
    }
    for (const std::string option : {"--large-print", "--paper=a5"}) {
        const Outcome outcome =
            run_fanfold({"convert", data_path("saved/crypsrch.prn"), folder / "b.pdf", option});
        CHECK(outcome.status == 2);
        CHECK(has(outcome.err, "is for the pages of a crossword or a maze"));
    }
}

TEST_CASE("convert refuses a printer's option that would do nothing to a puzzle's pages") {
    const TempFolder folder;
    for (const auto& [option, value] : {std::pair{"--paper", "roll"}, {"--pitch", "elite"}}) {
        const Outcome outcome = run_fanfold(
            {"convert", data_path("saved/crossword.puz"), folder / "a.pdf", option, value});
        CHECK(outcome.status == 2);
        CHECK(has(outcome.err, "is for printer bytes"));
    }
    CHECK(names_in(folder.path()).empty());
}

TEST_CASE("a maze's size and count are for print") {
    const TempFolder folder;
    const auto rows = split_lines(run_fanfold({"make", "maze", "--size", "7x3"}).out);
    CHECK((rows.size() == 7 && rows[0] == "* *************" && rows[6] == "************* *"));
    for (const std::string option : {"--size=9", "--count=2"}) {
        CHECK(run_fanfold({"make", "maze", option, "-o", folder / "a.dat"}).status == 2);
    }
    CHECK(has(run_fanfold({"make", "maze", "--size", "201"}).err, "from 2 to 200"));
    const PdfPage page = pdf_layout(run_fanfold({"make", "maze", "--format", "pdf"}).out).at(0);
    CHECK((page.height > page.width && page.word("Start").bottom < page.word("Finish").top));
}

TEST_CASE("a page's option says so where the file has no pages") {
    for (const std::string kind : {"wordsearch", "crossword", "maze"}) {
        const Outcome text =
            run_fanfold({"make", kind, "--format", "txt", "--name-line", "--instructions", "Go on",
                         kind == "maze" ? "--route" : "-"},
                        pond);
        CHECK(text.status == 0);
        CHECK(has(text.err, "--name-line does nothing in a .txt file"));
        CHECK(has(text.err, "--instructions does nothing") != has(text.out, "Go on"));
        CHECK_FALSE(has(made(kind, {"--name-line"}).err, "does nothing"));
    }
    CHECK(has(run_fanfold({"make", "maze", "--title", "Mine"}).err,
              "--title does nothing in a .dat"));
}

} // namespace fanfold::test
