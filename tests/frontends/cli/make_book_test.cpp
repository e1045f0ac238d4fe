#include "engine/base/text.hpp"
#include "engine/formats/book/prose.hpp"
#include "tests/support/pdf_reading.hpp"
#include "tests/support/process.hpp"
#include "tests/support/virtual_terminal.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>

namespace fanfold::test {
namespace {

const std::string maze_section = "[[puzzle]]\nkind = 'maze'\nsize = 5\n";
const std::string search_section = "[[puzzle]]\nkind = 'wordsearch'\nwords = 'pond.txt'\n";

Outcome book_of(const std::string& text, Command options = {}) {
    const TempFolder folder;
    spill(folder / "pond.txt", "heron\nnewt\notter\nreed\n");
    spill(folder / "book.toml", text);
    options.insert(options.begin(), {"make", "book", folder / "book.toml"});
    return run_fanfold(options);
}

/// The page numbers at the foot of each folded side, left and right. A page without one is "-".
std::string folded_order(ByteView pdf) {
    std::string order;
    for (const std::string& line : split_lines(run({"pdftotext", "-bbox", "-", "-"}, pdf).out)) {
        const std::vector<std::string> parts = split(line, '"');
        if (has(line, "<page ")) {
            order += " --";
        } else if (has(line, "<word ") && std::stod(parts[3]) > 555) {
            const double left = std::stod(parts[1]);
            const int half = left > 421 ? 1 : 0;
            if (std::abs(left - 421 * half - 207) < 14) {
                order[order.size() - 2 + half] = parts.back()[1];
            }
        }
    }
    return order;
}

} // namespace

TEST_CASE("the example's six puzzles make eight numbered pages, the same each time") {
    const Command command = {"make", "book", data_path("../../docs/club-night/book.toml")};
    const Outcome outcome = run_fanfold(command);
    CHECK(outcome.err == "Wrote 6 puzzles on 8 pages (seed 7) to standard output\n");
    const std::vector<std::string> pages = pdf_texts(outcome.out);
    REQUIRE(pages.size() == 8);
    int page = 1;
    for (const std::string title : {"Micros We Loved", "Under the Lid", "Follow the Cable",
                                    "Back to BASIC", "At the Arcade", "The Last Level"}) {
        const std::string& text = pages[page++];
        CHECK((has(text, title) && has(text, "Club Night") && has(pages[7], title)));
        CHECK(has(pages[0], title + ' ' + std::to_string(page)));
    }
    CHECK(has(pages[7], "Press any key"));
    CHECK(run_fanfold(command).out == outcome.out);
}

TEST_CASE("a saved book opens whole, with paths from its own folder") {
    const std::string path = data_path("saved/book/book.toml");
    const Bytes pdf = run_fanfold({"make", "book", path}).out;
    const std::vector<std::string> pages = pdf_texts(pdf);
    REQUIRE(pages.size() == 9);
    const std::string properties = run({"pdfinfo", "-"}, pdf).out;
    CHECK((has(properties, "Seed 7") && has(properties, "puzzle 2: seed 8") &&
           has(properties, "puzzle 6: seed 12")));
    CHECK((has(pages[1], "Name") && has(pages[1], "right or down") && !has(pages[1], "Seed")));
    CHECK((has(pages[2], "Crucigrama") && has(pages[2], "It has a holt")));
    CHECK(has(pages[4], "medium-7"));
    CHECK(has(pages[6], "8x10"));
    CHECK((has(pages[7], "Maze 1") && has(pages[8], "Maze 2") && !has(pages[8], "Name")));
    CHECK(has(run_fanfold({"check", path}).out, "a book of 6 puzzles\nline 8: wordsearch"));
}

TEST_CASE("a book's puzzle is the one that its maker gives for its seed") {
    const auto letters = [](const std::string& page) {
        // Poppler reads the footer before the grid.
        std::string grid = page.substr(page.find(has(page, "Seed") ? "eed" : "ook"));
        std::erase_if(grid, [](char c) { return !is_capital(c); });
        return grid;
    };
    const Outcome alone = run_fanfold({"make", "wordsearch", "-", "--seed", "6", "--format", "pdf"},
                                      "heron\nnewt\notter\nreed\n");
    const auto pages = pdf_texts(book_of("seed = 5\n" + maze_section + search_section).out);
    CHECK(letters(pages.at(2)).size() > 30);
    CHECK(letters(pages.at(2)) == letters(pdf_texts(alone.out).at(0)));
}

TEST_CASE("the contents count a puzzle's extra pages") {
    const auto pages = pdf_texts(book_of(search_section + "font-size = 48\n" + maze_section).out);
    REQUIRE(pages.size() > 4);
    CHECK(has(pages[0], "Maze " + std::to_string(pages.size() - 1)));
    CHECK(has(pages[pages.size() - 2], "Find the way"));
}

TEST_CASE("a puzzle's keys override those at the top, and so does the command line") {
    const auto pages = pdf_texts(book_of("name-line = true\nlanguage = 'es'\n" + maze_section +
                                             maze_section + "name-line = false\n",
                                         {"--language", "fr", "--no-cover", "--no-key"})
                                     .out);
    REQUIRE(pages.size() == 2);
    CHECK((has(pages[0], "Nom") && has(pages[1], "Labyrinthe") && !has(pages[1], "Nom")));
}

TEST_CASE("folded pages are in the order of a saddle-stitched booklet") {
    const std::string top = "paper = 'a5'\nfold = true\nkind = 'maze'\n";
    const Outcome eight = book_of(top + "[[puzzle]]\ncount = 6\nsize = 4\n");
    // The answers would have been the back cover.
    CHECK(folded_order(eight.out) == " -- 2- -3 4- 85 67");
    CHECK(has(eight.err, "both sides of 3 sheets of A4"));
    CHECK(folded_order(book_of(top + "no-key = true\n[[puzzle]]\ncount = 7\nsize = 4\n").out) ==
          " 8- 27 63 45");
    CHECK(folded_order(book_of(top + "[[puzzle]]\ncount = 3\nsize = 4\n").out) == " -- 2- -3 45");
    CHECK(folded_order(
              book_of(top + "language = 'he'\nno-key = true\n[[puzzle]]\ncount = 3\nsize = 4\n")
                  .out) == " -4 32");
}

TEST_CASE("a saved booklet has its text, picture and printout") {
    const Outcome outcome = run_fanfold({"make", "book", data_path("saved/2.0.0/booklet.toml")});
    const std::vector<std::string> pages = pdf_texts(outcome.out);
    REQUIRE_MESSAGE(pages.size() == 6, outcome.err);
    CHECK((has(pages[0], "From the editor 2") && has(pages[0], "Answers 6")));
    CHECK(has(pages[1], "Bring a pencil"));
    CHECK(has(pages[3], "SOLUTION"));
    CHECK((has(pages[5], "heron, newt, otter, reed") && has(pages[5], "=H")));
    // The picture is a black square.
    const Matrix<int> editorial = pdf_picture(outcome.out, 2, 72);
    CHECK(editorial[{207, 120}] == 0);
}

TEST_CASE("a book of any trim size has a wider margin at its spine") {
    const std::vector<PdfPage> laid =
        pdf_layout(book_of("title = 'Club'\npaper = '6x9in'\n" + maze_section + maze_section).out);
    CHECK((laid.at(1).width == 432 && laid.at(1).height == 648));
    // The left-hand page's foot starts at the margin, and the right-hand one's a quarter inch in.
    CHECK(laid.at(2).word("Club").left - laid.at(1).word("Club").left == doctest::Approx(18));
}

TEST_CASE("text keeps its paragraphs and lists, and runs on to more pages") {
    const std::string line = "This line was wrapped by hand at about sixty characters, so\n";
    CHECK(book::paragraphs_of(line + "it runs on.\nAnn\n\n\n" + line + "- An item\n") ==
          std::vector<std::string>{line.substr(0, 59) + " it runs on.", "Ann", "",
                                   line.substr(0, 59), "- An item"});
    const TempFolder folder;
    spill(folder / "long.txt", join(std::vector<std::string>(3000, "word"), " ") + " last");
    const auto pages = pdf_texts(book_of("[[puzzle]]\nkind = 'text'\ntitle = 'Long'\nfrom = '" +
                                         folder / "long.txt" + "'\n" + maze_section)
                                     .out);
    REQUIRE(pages.size() > 5);
    CHECK(has(pages[pages.size() - 3], "last"));
    CHECK(has(pages[0], "Maze " + std::to_string(pages.size() - 1)));
}

TEST_CASE("a newspaper's lattice makes the book's other crosswords black too") {
    const auto darkness = [](const std::string& more) {
        const Matrix<int> page = pdf_picture(
            book_of("seed = 1\n[[puzzle]]\nkind = 'crossword'\nwords = 'pond.txt'\n" + more).out, 2,
            20);
        return std::ranges::count_if(page.values(), [](int grey) { return grey < 60; });
    };
    CHECK(darkness("[[puzzle]]\nkind = 'crossword'\nfrom = '" +
                   data_path("../../assets/disk/SUNDAY.P") + "'") > 4 * darkness(""));
}

TEST_CASE("squares too small to write in get a notice, and a MAZED! maze fills its page") {
    CHECK(has(book_of("[[puzzle]]\nkind = 'maze'\nsize = 150\n").err,
              "puzzle 1: To fit the page, the squares are too small"));
    const Matrix<int> page =
        pdf_picture(run_fanfold({"make", "maze", "--from",
                                 data_path("../../assets/disk/MAZE#3.DAT"), "--format", "pdf"})
                        .out,
                    1, 72);
    std::vector<int> inked;
    for (int x = 0; x < page.width(); ++x) {
        if (page[{x, 300}] < 128) {
            inked.push_back(x);
        }
    }
    CHECK(inked.back() - inked.front() > 480);
    // The outer walls are as thin as each other.
    CHECK(std::ranges::count_if(inked, [&](int x) { return x > inked.back() - 15; }) < 7);
}

TEST_CASE("a long job says what it is doing on a terminal, and leaves no trace") {
    const TempFolder folder;
    TerminalRun maker({executable("fanfold"), "make", "crossword",
                       data_path("wordlists/ordinary25.txt"), "--count", "2000", "-o",
                       folder / "a.txt"});
    maker.expect(" of 2000.");
    maker.process->signal(SIGKILL);
    TerminalRun slow({"sh", "-c", "(sleep 1; echo cat) | \"$0\" check -", executable("fanfold")});
    slow.expect("1 word");
    CHECK(has(slow.received, "Checking"));
    CHECK_FALSE(has(slow.screen.text(), "Checking"));
}

TEST_CASE("a mistake in a book names its line and key, and nothing is written") {
    std::string deep_key;
    for (int part = 0; part < 30'000; ++part) {
        deep_key += "a.";
    }
    for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "there are no puzzles"},
             {"\ntitle = Club\n", "line 2: title = Club: "},
             {"titel = 'a'\n" + maze_section, "line 1: titel: a book has no such key"},
             {"paper = 'b5'\n" + maze_section, "line 1: paper: it takes letter, a4, a5"},
             {"paper = '6x90in'\n" + maze_section, "line 1: paper: it takes"},
             {"paper = '6x9'\n" + maze_section, "line 1: paper: it takes"},
             {"logo = 'pond.txt'\n" + maze_section, "line 1: logo: "},
             {"[[puzzle]]\nkind = 'text'\ntitle = 'A'",
              "line 1: from: a page of text needs this key"},
             {"language = 'xx'\n" + maze_section, "line 1: language: it takes"},
             {"[puzzle]\nkind = 'maze'", "line 1: puzzle: the only heading"},
             {"[[puzzle]]\nkind = 'sudoku'",
              "line 2: kind: it takes wordsearch, crossword, maze, text or printout"},
             {"\n[[puzzle]]\nwords = 'a'", "line 2: kind: this puzzle needs one"},
             {"[[puzzle]]\nkind = 'crossword'", "line 1: words: a crossword needs this key"},
             {"[[puzzle]]\nkind = 'crossword'\nword = 'a'", "line 3: word: a crossword made from"},
             {"[[puzzle]]\nkind = 'crossword'\nfrom = 'a.puz'", "line 3: from: "},
             {maze_section + "shape = 'heart'", "line 4: shape: a maze has no such key"},
             {maze_section + "paper = 'a4'", "line 4: paper: it is for the whole book"},
             {maze_section + "from = 'a.dat'", "line 4: from: it cannot be given with size"},
             {maze_section + "seed = -1", "line 4: seed: it takes a whole number from 0"},
             {maze_section + "seed = 1.5", "line 4: seed: a value is"},
             {maze_section + "count = 501", "line 4: count: a book holds at most 500"},
             {maze_section + "output = 'a.pdf'", "line 4: output: a maze has no such key"},
             {search_section + "sort = 'yes'", "line 4: sort: it takes true or false"},
             {search_section + "size = 'huge'", "line 4: size: it takes \"smallest\""},
             {search_section + "avoid = 'none.txt'", "line 4: avoid: "},
             {deep_key + "a = 1", "a book may have at most 4000 full stops"},
         }) {
        const Outcome outcome = book_of(text);
        CHECK_MESSAGE(has(outcome.err, "book.toml: " + message), outcome.err);
        CHECK((outcome.status == 1 && outcome.out.empty()));
    }
    CHECK(has(book_of(std::string(70'000, '#')).err, "64 KiB"));
}

TEST_CASE("--no-key overrules a puzzle that asks for its key") {
    const std::string book = search_section + "key = true\n";
    CHECK(pdf_texts(book_of(book, {"--no-cover"}).out).size() == 2);
    CHECK(pdf_texts(book_of(book, {"--no-cover", "--no-key"}).out).size() == 1);
}

} // namespace fanfold::test
