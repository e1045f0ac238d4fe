#include "engine/base/text.hpp"
#include "engine/machines/dos/video.hpp"
#include "frontends/common/desk/status_line.hpp"
#include "tests/support/at_desk.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {

using namespace desk;

TEST_CASE_FIXTURE(AtDesk,
                  "host keys copy, paste and take a screenshot, and the program never sees them") {
    surface.board = " 9\r\n9\r\nCafe\u0301\r\n";
    for (const int number : {5, 4, 3}) {
        add_host_key(number);
    }
    sit("crypsrch");
    CHECK(has(surface.board, "Heading: Café\n"));
    CHECK(slurp(folder / "disk/screenshot1.png").starts_with("\x89PNG"));
    CHECK(has(surface.messages, folder / "disk/screenshot1.png"));
}

TEST_CASE_FIXTURE(AtDesk, "look and sound are switched at once, and remembered") {
    for (const int number : {6, 7, 8, 8, 9}) {
        add_host_key(number);
    }
    add("x");
    sit("wordfind");
    CHECK(surface.look == display::Look{.scan_lines = true,
                                        .glow = true,
                                        .phosphor = display::Phosphor::Amber,
                                        .whole_pixels = true,
                                        .curved = true,
                                        .period = false});
    CHECK(surface.sounds == 0);
    CHECK(user_preferences() ==
          Preferences{.look = surface.look, .sound = false, .period_pace = false});
}

TEST_CASE_FIXTURE(AtDesk, "a dropped file opens in its own program") {
    const auto [file, title] = [] {
        std::pair<std::string, std::string> drop;
        SUBCASE("") {
            drop = {"saved/medium-7.DAT", "MAZED!"};
        }
        SUBCASE("") {
            drop = {"saved/crossword.puz", "Crossword"};
        }
        SUBCASE("") {
            drop = {"saved/crossword.wav", "Crossword"};
        }
        SUBCASE("") {
            drop = {"saved/wordsearch.ws", "WordSearch"};
        }
        SUBCASE("") {
            drop = {"wordlists/months12.txt", "WordSearch"};
        }
        SUBCASE("") {
            drop = {"../../assets/zx81/solver.bas", "Sinclair BASIC"};
        }
        return drop;
    }();
    add("4");
    surface.inputs.emplace_back(Drop{data_path(file)});
    sit("");
    CHECK(surface.title == title);
    CHECK(surface.messages.empty());
}

TEST_CASE_FIXTURE(AtDesk, "a list dropped on a program that asks for files goes to its disk") {
    surface.inputs = {Drop{data_path("wordlists/months12.txt")}, Drop{executable("fanfold-door")}};
    add("<space>12<enter>12<enter><enter>fmonths12<enter>");
    sit("crypsrch");
    CHECK(has(surface.messages, "choose months12.txt"));
    CHECK(has(surface.messages, "fanfold-door"));
    CHECK(has(surface.text, "SEPTEMBER"));
}

TEST_CASE_FIXTURE(AtDesk, "a listing that will not open leaves a crossword running") {
    spill(folder / "bad.bas", "10 PRINT 1 20 LET A=2 30 GOTO 10\n");
    surface.inputs = {Drop{folder / "bad.bas"}};
    sit("crossword");
    CHECK(has(surface.messages, "bad.bas"));
    CHECK(surface.title == "Crossword");
}

TEST_CASE_FIXTURE(AtDesk, "going back to the launcher keeps unsaved words") {
    add("<space>9<enter>9<enter><enter>kowl<enter>");
    add_host_key(12);
    sit("crypsrch");
    CHECK(has(surface.text, "F A N F O L D"));
    CHECK(slurp(folder / "disk/RESCUE1.TXT") == "OWL\r\n");
}

TEST_CASE_FIXTURE(AtDesk, "a damaged file dropped on a program leaves it running") {
    spill(folder / "cut.puz", slurp(data_path("saved/crossword.puz")).substr(0, 70));
    surface.inputs = {Drop{folder / "cut.puz"}};
    add("<space>");
    sit("crypsrch");
    CHECK(has(surface.messages, "cut.puz"));
    CHECK(has(surface.text, "Number of columns"));
}

TEST_CASE_FIXTURE(AtDesk,
                  "what is left of a paste when a program ends does not work the launcher") {
    add("<enter>");
    surface.inputs.emplace_back(Paste{" 9\n9\n\nkowl\n\n"});
    surface.inputs.emplace_back(Paste{"nnnq\nrest"});
    sit("");
    CHECK(has(surface.text, "F A N F O L D"));
}

TEST_CASE_FIXTURE(AtDesk, "changing the pitch saves the printout again at once") {
    surface.inputs = {Paste{" 9\n9\n\nkowl\n\n"}, Paste{"nny"}, ForPaper{{'c'}},
                      Event{key::function(3)}};
    sit("crypsrch");
    REQUIRE(has(surface.messages, "screenshot1.png"));
    CHECK(surface.messages.rfind("Printed 1 page") < surface.messages.find("screenshot1.png"));
}

TEST_CASE_FIXTURE(AtDesk, "a paste stops when the list ends, and says what it left out") {
    SUBCASE("CRYPT-O-SEARCH, at an empty line") {
        surface.inputs = {Paste{" 9\n9\n\nkowl\n\nnanny\nyak\n\nyawn\n"}};
        sit("crypsrch");
        CHECK(trim(surface.text).ends_with("Do you want to correct a word? (Y/N)"));
        CHECK(has(surface.messages, "3 lines left out, from \"nanny\""));
    }
    SUBCASE("WORD FIND, at END") {
        surface.inputs = {Paste{"20\nNEW\nD:A\nSTART\nEND\nMIDDLE\n"}};
        sit("wordfind");
        CHECK_FALSE(has(surface.text, "MIDDLE"));
        CHECK(has(surface.messages, "END ends the list. 1 line left out, from \"MIDDLE\""));
    }
    SUBCASE("WordSearch, at its 50th row") {
        add("<enter><enter>");
        std::string words;
        for (int number = 1; number <= 53; ++number) {
            words += fmt::format("word{}\n", number);
        }
        surface.inputs.emplace_back(Paste{words});
        sit("wordsearch");
        CHECK(has(surface.messages, "holds 50 words. 3 lines left out, from \"word51\""));
    }
}

TEST_CASE_FIXTURE(AtDesk, "typing after a program has ended does not work the paper") {
    add("<space>9<enter>9<enter><enter>kowl<enter><enter>nnnann1<enter>0<enter>LIST");
    SUBCASE("by itself") {
        sit("crypsrch");
        CHECK(has(surface.messages, "Printed 1 page"));
        CHECK_FALSE(has(surface.messages, "lines an inch"));
        CHECK_FALSE(has(surface.messages, "Tore off"));
    }
    SUBCASE("until F2 gives it the keys") {
        add_host_key(2);
        add("t");
        sit("crypsrch");
        CHECK(has(surface.messages, "Tore off 1 page"));
    }
}

TEST_CASE("pasted keys wait until the program asks, and Esc drops them") {
    KeyQueue keys;
    keys.paste("a\r\nb\x1b[2J");
    CHECK_FALSE(keys.take(false));
    CHECK(keys.take(true)->key == 'a');
    CHECK(keys.take(true)->key == key::enter);
    CHECK(keys.take(true)->key == 'b');
    CHECK(keys.take(true)->key == '[');
    keys.press({key::escape});
    CHECK_FALSE(keys.take(true));
    CHECK(has(error_from([&] { keys.paste(std::string(200'000, 'x')); }), "limit"));
}

TEST_CASE("a modem shows 30 characters a second at 300 baud") {
    Screen sent(dos::text_mode);
    ModemLine line(sent);
    sent.write({0, 0}, std::string(70, 'x'), Style{});
    CHECK(line.advance(sent, 300, Milliseconds(1000)));
    CHECK(trim(line.received().row_text(0)).size() == 30);
    CHECK_FALSE(line.advance(sent, 9600, Milliseconds(100)));
    CHECK(line.received() == sent);
}

TEST_CASE("preferences") {
    const Preferences all_changed{
        {false, false, display::Phosphor::Green, true, true}, false, false, 2400, true};
    CHECK(parse_preferences(format_preferences(all_changed)) == all_changed);
    CHECK(parse_preferences(slurp(data_path("saved/preferences.txt"))) == all_changed);
    CHECK_FALSE(parse_preferences("\xEF\xBB\xBF Sound : OFF \r\n\r\nnovelty: 3\r\n").sound);
    CHECK(error_from([] { parse_preferences("\nglow: maybe"); }) ==
          "line 2: glow is one of on, off, not \"maybe\"");
}

} // namespace fanfold::test
