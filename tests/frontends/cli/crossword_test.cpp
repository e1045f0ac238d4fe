#include "engine/base/text.hpp"
#include "engine/programs/crossword/files/crossword_file.hpp"
#include "tests/support/crosswords.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <filesystem>

using namespace fanfold;
using namespace fanfold::crossword;
using namespace fanfold::test;

namespace {

void save(const std::string& path, const Crossword& puzzle) {
    Changes changes;
    spill(path, write_crossword(path, {puzzle}, changes));
}

/// The text of each page, as poppler reads it.
std::vector<std::string> pdf_pages(const Crossword& puzzle) {
    const TempFolder folder;
    save(folder / "in.ipuz", puzzle);
    REQUIRE(run_fanfold({"convert", folder / "in.ipuz", folder / "out.pdf"}).status == 0);
    std::vector<std::string> pages =
        split(run({"pdftotext", "-layout", folder / "out.pdf", "-"}).out, '\f');
    pages.pop_back();
    return pages;
}

} // namespace

TEST_CASE("X1: --compare passes for a recording of the original") {
    CHECK(
        run_fanfold({"crossword", "--strict", "--compare", data_path("zx81/17-save.rec")}).status ==
        0);
}

TEST_CASE("a tape comes back whole through every other format") {
    const TempFolder folder;
    std::string from = data_path("zx81/seven.p");
    std::string told;
    for (const char* name : {"a.wav", "b.puz", "c.ipuz", "d.P"}) {
        const Outcome outcome = run_fanfold({"convert", from, folder / name});
        REQUIRE(outcome.status == 0);
        told += outcome.err;
        from = folder / name;
    }
    Changes changes;
    CHECK(read_crossword(from, slurp(from), changes).puzzle == seven());
    CHECK(has(told, "letter counts now end their clues"));
    CHECK(has(run_fanfold({"check", from}).out, "a 7x7 crossword with 7 across and 5 down clues"));
}

TEST_CASE("X10: a conversion that is refused names the feature and writes nothing") {
    const TempFolder folder;
    save(folder / "wide.puz", crossword_of("ABCDEFGHIJKLMNOP"));
    const Outcome outcome = run_fanfold({"convert", folder / "wide.puz", folder / "wide.p"});
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "larger than the ZX81's 15x15"));
    CHECK_FALSE(std::filesystem::exists(folder / "wide.p"));
}

TEST_CASE("X11: a PDF has the clues without the answers, then the solution") {
    const std::vector<std::string> pages = pdf_pages(seven());
    REQUIRE(pages.size() == 2);
    CHECK(has(pages[0], "SUNDAY SHEET NO. 7"));
    CHECK(has(pages[0], "8 SET OF TOOLS (3)"));
    const auto without_spaces = [](const std::string& text) { return join(split(text, ' '), ""); };
    CHECK_FALSE(has(without_spaces(pages[0]), "BEDTIME"));
    CHECK(has(without_spaces(pages[1]), "BEDTIME"));
}

TEST_CASE("X11: clues that overflow the page go on, and none is lost") {
    Random random(1);
    Crossword puzzle = random_crossword(random, {25, 25}, U"abc");
    for (Entry& entry : puzzle.entries) {
        entry.clue = "<b>" + entry.name();
    }
    const std::vector<std::string> pages = pdf_pages(puzzle);
    CHECK(pages.size() > 2);
    const std::string all = join(pages, "");
    for (const Entry& entry : puzzle.entries) {
        REQUIRE(has(all, entry.full_clue()));
    }
}

TEST_CASE("a character that no font has is named, on every kind of page") {
    // Unicode has not assigned the first, and never will the second.
    const std::string odd = "A\u0378 \uFDD0";
    const TempFolder folder;
    Crossword titled = seven();
    titled.title = odd;
    save(folder / "title.ipuz", titled);
    Crossword clued = seven();
    clued.entries[0].clue = odd;
    save(folder / "clue.ipuz", clued);
    spill(folder / "words.txt", "otter\nbadger\n");
    const std::string maze = folder / (odd + ".DAT");
    REQUIRE(run_fanfold({"make", "maze", "-o", maze}).status == 0);
    const std::string pdf = folder / "out.pdf";
    for (const std::vector<std::string>& command : std::vector<std::vector<std::string>>{
             {"convert", folder / "title.ipuz", pdf},
             {"convert", folder / "clue.ipuz", pdf},
             {"make", "maze", "--from", maze, "-o", pdf},
             {"make", "wordsearch", folder / "words.txt", "--title", odd, "-o", pdf},
             {"make", "wordsearch", folder / "words.txt", "--title", odd, "--look", "dot-matrix",
              "-o", pdf}}) {
        const Outcome outcome = run_fanfold(command);
        CHECK(outcome.status == 0);
        CHECK_MESSAGE(has(outcome.err, "(U+0378)"), outcome.err);
    }
    titled.title = "Soft\u00ADhyphen, café";
    save(folder / "title.ipuz", titled);
    CHECK_FALSE(has(run_fanfold({"convert", folder / "title.ipuz", pdf}).err, "U+"));
}
