#include "frontends/common/desk/host_keys.hpp"
#include "tests/support/at_menu.hpp"

#include <doctest/doctest.h>

// Pasting listings, and mending their mistakes.
namespace fanfold::test {
namespace {

struct TypingIn : AtMenu {
    void paste(const std::string& text) {
        then([this, text] { surface.inputs.emplace_back(desk::Paste{text}); });
    }

    void press_shifted(char32_t key) {
        then([this, key] { surface.inputs.emplace_back(Event{.key = key, .shift = true}); });
    }

    void hear(const std::string& text) {
        then([this, text] { CHECK_MESSAGE(has(surface.messages, text), surface.messages); });
    }
};

} // namespace

TEST_CASE_FIXTURE(TypingIn,
                  "a ZX81 listing with mistakes opens, and each is offered to be mended") {
    arguments.operands = {data_path("faults/listings/zx81-apostrophes.b81")};
    hear("2 lines have mistakes");
    see("GO ON", false);
    press_shifted(desk::host_key::mend);
    see("10 PRINT \"ITS DARK.\"");
    press_shifted(desk::host_key::mend);
    see("20 LET A=1:");
    see("ITS DARK", false);
    press_shifted(desk::host_key::mend);
    type("<enter>r<enter>");
    see("ITS DARK.\nGO ON");
    go("zx81");
}

TEST_CASE_FIXTURE(TypingIn, "a paste is read in its notation, and names every bad line") {
    paste("10 PRINT \"\\!:a\";CODE \"a\"\n20 PRINT '\n30 GOTO\n");
    hear("zmakebas");
    hear("Still to mend: lines 20, 30");
    paste("RUN\n");
    see("▒A166");
    paste(slurp(data_path("faults/listings/zx81-no-line-breaks.txt")));
    hear("Not pasted: its line breaks are lost");
    go("zx81");
}

TEST_CASE_FIXTURE(TypingIn, "a paste into the Atari keeps every character, and a long line whole") {
    paste("10 ? ASC(\"{~HI}\");\" \";ASC(\"}\");\" \";ASC(\"{BELL}\");\" \";ASC(\"`\")\n"
          "20 ? LEN(\"" +
          std::string(200, 'x') + "\")\n30 print \"Small\"\nRUN\n");
    see("  200 125 253 96\n  200\n  Small\n");
    go("atari");
}

TEST_CASE_FIXTURE(TypingIn, "an Atari line is offered without the mark of its error") {
    paste("10 PRINT 1+*2\n20 END\n30 A=\n");
    hear("syntax error in lines 10, 30");
    press_shifted(desk::host_key::mend);
    type("<backspace><backspace>2<enter>RUN<enter>");
    see("RUN\n  3\n");
    go("atari");
}

TEST_CASE_FIXTURE(TypingIn, "BREAK does not wait behind a paste") {
    then([this] {
        surface.inputs.emplace_back(desk::Paste{"10 GOTO 10\nRUN\n? 99\n"});
        surface.burst = {{key::end}};
        surface.looks_before_burst = 1000;
    });
    see("STOPPED  AT LINE 10");
    hear("The paste stopped, as BREAK was pressed");
    go("atari");
}

TEST_CASE_FIXTURE(TypingIn, "steps that are asked for while a line still runs are all taken") {
    std::string listing;
    for (int line = 1; line <= 20; ++line) {
        listing += fmt::format("{0} PRINT \"L\";{0}\n", line);
    }
    paste(listing);
    press_shifted(desk::host_key::pause);
    type("r<enter>");
    then([this] { surface.burst.assign(10, Event{.key = desk::host_key::step, .shift = true}); });
    press(6);
    press(6);
    see("L10\n\n");
    go("zx81");
}

TEST_CASE_FIXTURE(TypingIn, "a ZIP offers its files") {
    drop(data_path("zip/several.zip"));
    click("atari/HELLO.LST");
    see("FROM A ZIP");
    go("");
}

} // namespace fanfold::test
