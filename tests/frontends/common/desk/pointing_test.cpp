// The programs by mouse and by game controller, and the help that stays off their screens.
#include "tests/support/at_menu.hpp"

#include <fstream>

using namespace fanfold;
using namespace fanfold::test;
using desk::PadState;

namespace {

struct Pointing : AtMenu {
    void hold(std::initializer_list<PadState::Button> buttons) {
        PadState state;
        for (const PadState::Button button : buttons) {
            state.buttons.set(button);
        }
        then([this, state] { surface.inputs.emplace_back(state); });
    }
    void tap(PadState::Button button) {
        hold({button});
        hold({});
    }
};

} // namespace

TEST_CASE_FIXTURE(Pointing, "CRYPT-O-SEARCH is clicked through, and a recording has the keys") {
    arguments.options["record"] = folder / "a.rec";
    click("Original program");
    type("12<enter>12<enter><enter>");
    click("(K/F)", 2);
    see("Word files", false);
    click("(K/F)", 3);
    click("SPACE.TXT", 3);
    click("correct a word? (Y/N)", 21);
    click("encrypted? (Y/N)", 11);
    see("encrypted? (Y/N) Y");
    go("crypsrch");
    const Bytes recording = slurp(folder / "a.rec");
    CHECK(has(recording, "SPACE.TXT<enter>"));
    // Only the click between the K and the F pressed no key.
    CHECK(recording.find("<left-") == recording.rfind("<left-"));
}

TEST_CASE_FIXTURE(Pointing, "WORD FIND's files and letters are clicked, and it advises outside") {
    type("5<enter>");
    see("whole number", false);
    see_status("Type a whole number from 10 to 30");
    type("20<enter>");
    click("WORDS.DAT");
    type("T<enter>");
    click("(D/E)", 3);
    see("(D/E)?E");
    see("HOW MANY");
    go("wordfind");
}

TEST_CASE_FIXTURE(Pointing, "Crossword's menu, tapes, squares and choices are clicked") {
    click("SOLVE A PUZZLE");
    click("COFFEE.P");
    click("(A/D)", 1);
    see("LINE NUMBER?");
    click("1▐", 2);
    click("CHEAT");
    see("ACROSS OR DOWN");
    click("EXIT");
    click("WRITE A NEW");
    click("(Y/N)", 3);
    see("DO YOU WANT TO");
    go("crossword");
}

TEST_CASE_FIXTURE(Pointing, "SHIFT gives Crossword the ZX81's signs, and RUBOUT") {
    type("3YA<alt-m>BC<alt-0><enter>");
    see("A>B\n");
    go("crossword");
}

TEST_CASE_FIXTURE(Pointing, "a linked clue says where its words go, and takes them all") {
    std::ofstream(folder / "linked.ipuz") << R"({"version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"], "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["O", "#", "O"], ["W", "A", "Y"]],
        "clues": {"Down": [[1, "Moos"]], "Across": [{"number": 3, "clue": "Odd", "enumeration": "3 3 3",
            "continued": [{"direction": "Down", "number": 2}, {"direction": "Across", "number": 1}]}]}})";
    drop(folder / "linked.ipuz");
    type("1A3A");
    see_status("3 letters go here, then 3 down from 1,C, then 3 across from 1,A");
    type("AWAY<space>CAT<space>TOY<enter>");
    see("A = ANSWER");
    type("AWAY<space>TOY<space>CAT<enter>");
    see("1▐CAT");
    see("3▐WAY");
    see_status("letters go here", false);
    go("crossword");
}

TEST_CASE_FIXTURE(Pointing, "MAZED!'s rows and offers are clicked") {
    click("MAZE#3");
    see("Welcome to MAZE#3");
    click("HOW TO PLAY");
    click("lantern");
    see("lights up");
    click("quits");
    click("Hard");
    see("Welcome to HARD");
    click("quits");
    click("THE DAILY MAZE", 4);
    see("WHO GOES THERE?");
    go("mazed");
}

TEST_CASE_FIXTURE(Pointing, "the name that was last typed is offered, and typing replaces it") {
    type("dAnn<enter>");
    go("mazed");
    type("d");
    see("Your name: Ann");
    type("Bo<enter>");
    see("Your first run counts, Bo.");
    go("mazed");
}

TEST_CASE_FIXTURE(Pointing, "a dropped X comes with its cure") {
    type("<space>12<enter>12<enter><enter>kxenon<enter>");
    see_status("XENON went in as ENON. To keep its X, give it as XXENON");
    go("crypsrch");
}

TEST_CASE_FIXTURE(Pointing, "the Amiga warns of a printed grid that lacks its words") {
    type("4<enter>4<enter>CAT<enter><alt-d>");
    see_status("That grid lacks CAT. Alt-N hides the words");
    type("<alt-n><alt-d>");
    see_status("lacks", false);
    type("ELEPHANT<enter><alt-n>");
    see_status("not fitted in 4x4");
    go("wordsearch");
}

TEST_CASE_FIXTURE(Pointing, "a controller works the launcher and the menu, and walks a maze") {
    for (int step = 0; step < 4; ++step) {
        tap(PadState::Down);
    }
    tap(PadState::A);
    tap(PadState::A);
    tap(PadState::A);
    tap(PadState::Left);
    see("Moves 1");
    tap(PadState::Start);
    see("Read the manual");
    tap(PadState::B);
    see("Moves 1");
    tap(PadState::Back);
    see("F A N F O L D");
    go("");
}

TEST_CASE_FIXTURE(Pointing, "a controller is the Atari's joystick, and Shift-Insert is its own") {
    surface.board = "PASTED";
    type("A<shift-insert>");
    see("PASTED", false);
    type("10<space>IF<space>STICK(0)<lt>>6<space>OR<space>STRIG(0)<space>THEN<space>10<enter>20<"
         "space>?6*7<enter>RUN<enter>");
    hold({PadState::Up, PadState::Right, PadState::A});
    hold({});
    then([] {});
    see("42");
    go("atari");
}

TEST_CASE("a held direction repeats, and a button does not") {
    using namespace std::chrono_literals;
    desk::Gamepad pad;
    const desk::Clock::time_point start;
    CHECK(pad.take({1 << PadState::Left}, key::enter, start) ==
          std::vector<Event>{{.key = key::left, .pressed = true}});
    CHECK_FALSE(pad.repeat(start + 100ms));
    CHECK(pad.repeat(start + 300ms) == Event{.key = key::left, .held = true});
    CHECK(pad.take({1 << PadState::A}, key::enter, start).size() == 2);
    CHECK_FALSE(pad.repeat(start + 1h));
}
