#include "engine/programs/catalogue.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"
#include "tests/support/replies.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

namespace fanfold::test {
namespace {

struct Keyboard : Play {
    Keyboard() : Play(crypsrch::program()) { add_samples(disk); }

    /// The last screen.
    std::string after(std::string_view text) { return unwrapped(press(replies(text)).text()); }
    std::string printed() const { return unwrapped(paper_text(printer.paper())); }
};

/// As far as the query about encryption.
const std::string three_words = " 10|10|H|KHORSE|CAT|MOUSE||N";
/// The third word has no room.
const std::string crowded = " 2|2|H|KAB|CD|EF||NN";

constexpr std::string_view verdict = "Accept, Reposition or Quit? (A/R/Q)";

} // namespace

TEST_CASE_FIXTURE(Keyboard, "the list stars each word that was entered with an X") {
    CHECK(has(after(" 10|10|H|KBACKROOM|XROOMMATE||"), "1 BACKROOM 2*ROOMMATE *Entered with an X"));
    CHECK(!has(after(" 10|10|H|KBACKROOM|ROOMMATE||"), "*"));
}

TEST_CASE_FIXTURE(Keyboard, "the grid's panel has a margin on every side") {
    press(replies(" 2|2|H|KAB|CD||NN"));
    const Screen& screen = screens.back();
    const int top = screen.cursor->y - 4;
    CHECK(screen.row_text(top).starts_with("▄▄▄▄▄▄▄ "));
    CHECK(screen.row_text(top + 3).starts_with("▀▀▀▀▀▀▀ "));
    for (int x = 0; x < 7; ++x) {
        CHECK(screen[{x, top + 1}].style.paper == screen[{0, top}].style.ink);
        CHECK((screen[{x, top + 1}].glyph != ' ') == (x == 2 || x == 4));
    }
}

TEST_CASE_FIXTURE(Keyboard, "the dialogue follows the manual's order") {
    press(" \n" + replies("10|8|H|kCAT||") + "n\nn\nn\na\nn\nn\n" + replies("0|0|"));
    const Lines queries = {"PRESS ANY KEY TO CONTINUE",
                           "columns",
                           "lines",
                           "Heading",
                           "Keyboard",
                           "Word 2",
                           "correct",
                           "encrypted",
                           "tentative",
                           "Accept",
                           "puzzle placed",
                           "solution placed",
                           "puzzles to print",
                           "solutions to print"};
    for (std::size_t step = 0; step < queries.size(); ++step) {
        const Screen& screen = screens.at(step);
        CHECK_MESSAGE(has(screen.row_text(screen.cursor->y), queries[step]), screen.text());
    }
    CHECK(ended);
    CHECK(has(text(), "Printed 0 puzzles and 0 solutions."));
    CHECK(printer.received().empty());
}

TEST_CASE_FIXTURE(Keyboard, "C3: a side is at most 40, and a wrong number is asked for again") {
    for (const std::string wrong : {"41", "1", "ten", "", "99999999999999999999"}) {
        CHECK(after(" " + wrong + "|").ends_with("from 2 to 40. Number of columns (2-40):"));
    }
    CHECK(after(three_words + "NNANN100|").ends_with("Number of puzzles to print (0-99):"));
}

TEST_CASE_FIXTURE(Keyboard, "C3: the list is full at 100 words, and all are on the screen") {
    disk.write("W", slurp(data_path("wordlists/countries193.txt")));
    const std::string screen = after(" 40|40|H|FW|");
    CHECK(has(screen, "The list is full at 100 words"));
    CHECK(has(screen, "1 AFGHANISTAN"));
    CHECK(has(screen, "100 LUXEMBOURG"));
    CHECK_FALSE(has(screen, " 101 "));
}

TEST_CASE_FIXTURE(Keyboard, "C4: only letters are kept, in capitals, and accents are dropped") {
    CHECK(has(after(" 10|10|H|Knew york|R2-D2|Crème||"), "1 NEWYORK 2 RD 3 CREME"));
    CHECK(has(after(" 10|10|H|K123|"), "\"123\" is rejected: it has no letters"));
}

TEST_CASE_FIXTURE(Keyboard, "C5: a long word and a duplicate are rejected, with the reason") {
    disk.write("W", "CAT\r\nGIRAFFE\r\ncat\r\nBADGER\r\n");
    for (const std::string words : {"KCAT|GIRAFFE|cat|BADGER||", "FW|"}) {
        const std::string screen = after(" 20|6|H|" + words);
        CHECK(has(screen, "GIRAFFE is rejected: too long. It has 7 letters and the limit is 6."));
        CHECK(has(screen, "CAT is rejected: it is a duplicate of word 1."));
        CHECK(has(screen, "1 CAT 2 BADGER"));
    }
}

TEST_CASE_FIXTURE(Keyboard, "C6: a word is edited before Enter, or corrected after the list") {
    CHECK(has(after(" 10|10|H|KCAX<backspace>T<left>R|NO<esc>DOG||"), "1 CART 2 DOG"));
    CHECK(after(" 10|10|H|KCAT|DGO||Y3|2|DOG|")
              .ends_with("1 CAT 2 DOG Do you want to correct a word? (Y/N)"));
}

TEST_CASE_FIXTURE(Keyboard, "C6: a word file has a word a line, however it was saved") {
    using namespace std::string_literals;
    for (const Bytes& file : {"CAT\r\nÉMU\r\n"s,
                              "\xEF\xBB\xBF"
                              "cat\n\nému"s,
                              "CAT\r\xC9MU\r\x1A"s,
                              "\xFF\xFE"
                              "C\0A\0T\0\n\0\xC9\0M\0U\0"s,
                              "CAT\x9B"
                              "EMU\x9B"s}) {
        disk.write("W.TXT", file);
        CHECK(has(after(" 10|10|H|Fw|"), "1 CAT 2 EMU Do you"));
    }
}

TEST_CASE_FIXTURE(Keyboard, "a missing or empty word file is named, and another asked for") {
    disk.write("EMPTY", "\r\n");
    disk.write("LONG", "HIPPOPOTAMUS\r\n");
    const std::string screen = after(" 10|10|H|FNONE|EMPTY|LONG||K|");
    CHECK(has(all_text(), "ANIMALS.TXT"));
    CHECK(has(screen, "NONE: there is no such file"));
    CHECK(has(screen, "EMPTY: there are no words in it"));
    CHECK(has(screen, "LONG: none of its words can be used"));
    CHECK(has(screen, "A puzzle needs at least one word."));
}

TEST_CASE_FIXTURE(Keyboard, "C11: a word with no room is discarded, or all start over") {
    CHECK(has(after(crowded), "EF will not fit."));
    after(crowded + "NNANN1|0|");
    CHECK(printed().ends_with("AB CD"));
    CHECK(after(crowded + "YN").ends_with("N discards the word. (Y/N)"));

    after(" 2|2|H|KAB|CD|EF|GH||NN"
          "NYY1|6|5|"
          "NANN1|0|");
    CHECK(printed().ends_with("AB CD EF GH"));
    CHECK(words_in({printed()}).size() == 1 + 6 * 5 + 4);
}

TEST_CASE_FIXTURE(Keyboard, "C12: the grid is shown without filler, its last 23 lines at most") {
    const auto shown = [this](int lines) {
        const std::string word(lines, 'A');
        after(fmt::format(" {0}|{0}|H|K{1}||NN", lines, word));
        const Lines all = split_lines(text());
        return words_in({all.end() - 2 - std::min(lines, 23), all.end() - 2});
    };
    CHECK(shown(20) == Lines(20, "A"));
    CHECK(shown(40) == Lines(23, "A"));
}

TEST_CASE_FIXTURE(Keyboard, "C13: Reposition places the same words anew, and Quit prints no more") {
    after(three_words + "NYRYQ");
    CHECK(ended);
    const Lines solutions = split(paper_text(printer.paper()), '\f');
    REQUIRE(solutions.size() == 2);
    CHECK(solutions[0] != solutions[1]);
    CHECK(unwrapped(solutions[1]).ends_with("HORSE CAT MOUSE"));

    after(three_words + "NNRYANN0|1|");
    CHECK(paper_text(printer.paper()) == solutions[1] + '\f' + solutions[1]);
}

TEST_CASE_FIXTURE(Keyboard, "C18: a file that is replaced is kept, and a failure loses nothing") {
    disk.write("OUT", "old");
    after(three_words + "NNAYOUT|N1|0|");
    CHECK(disk.require("OUT", mebibyte) == printer.received());
    CHECK(disk.require("OUT.1.BAK", mebibyte) == "old");

    disk.full = true;
    CHECK(has(after(three_words + "NNAYNEW||N1|0|"), "NEW: cannot be written: the disk is full"));
    CHECK(printed().ends_with("HORSE CAT MOUSE"));
}

TEST_CASE_FIXTURE(Keyboard, "typed words are kept if the window closes or the printer fails") {
    close_window = true;
    after(" 10|10|H|KCAT|XDOG|EM");
    CHECK(disk.require("RESCUE1.TXT", mebibyte) == "CAT\r\nXDOG\r\n");
    after(" 20|20|H|FANIMALS|");
    CHECK_FALSE(disk.exists("RESCUE2.TXT"));

    program = program_of([](Session& session) {
        session.printer.send(Bytes(Printer::page_limit, '\f'));
        start(crypsrch::program(), {}, session);
    });
    CHECK_THROWS(after(three_words + "NY"));
    CHECK(disk.require("RESCUE2.TXT", mebibyte) == "HORSE\r\nCAT\r\nMOUSE\r\n");
}

TEST_CASE_FIXTURE(Keyboard, "C19: a stray Enter answers the next query only under --strict") {
    CHECK(after(three_words + "Y|?").ends_with("tentative solution? (Y/N)"));
    settings.strict = true;
    CHECK(after(three_words + "Y|").ends_with(verdict));
}

TEST_CASE_FIXTURE(Keyboard, "C19: fifteen keys wait while the words are placed") {
    std::string ahead;
    for (const char key : std::string("NAYABCDEFGHIJKLMN")) {
        ahead += fmt::format("<busy-0>{}", key);
    }
    CHECK(after(three_words + "N" + ahead).ends_with("File name: ABCDEFGHIJKL"));
    CHECK(std::ranges::count(sounds, Sound::Beep) == 2);
}

TEST_CASE_FIXTURE(Keyboard, "C20: Ctrl-S holds the trace until a key, which is swallowed") {
    CHECK(has(after(three_words + "N<busy-0><ctrl-s>"), "1 HORSE"));
    CHECK_FALSE(has(text(), "2 MOUSE"));
    CHECK(after(three_words + "N<busy-0><ctrl-s>Y").ends_with("tentative solution? (Y/N)"));
    CHECK(time_paused >= Milliseconds{3 * 50});
}

TEST_CASE_FIXTURE(Keyboard, "C20 C17: Ctrl-P copies the screen, and the puzzle starts a new form") {
    after(three_words + "<ctrl-p>N<ctrl-p>NANN1|0|");
    const Lines forms = split(paper_text(printer.paper()), '\f');
    REQUIRE(forms.size() == 2);
    CHECK(has(forms[0], "\n1 HORSE "));
    CHECK_FALSE(has(forms[0], "Accept"));
    CHECK(unwrapped(forms[1]).starts_with("H "));
}

} // namespace fanfold::test
