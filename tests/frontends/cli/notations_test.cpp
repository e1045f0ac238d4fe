#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <array>

// Listings as other tools and the magazines wrote them.
namespace fanfold::test {
namespace {

Outcome listed(const std::string& name, const Command& options = {}) {
    Command command = {"list", data_path("faults/listings/" + name)};
    command.insert(command.end(), options.begin(), options.end());
    return run_fanfold(command);
}

Outcome listed_text(const std::string& text) {
    const TempFolder folder;
    spill(folder / "a.lst", text);
    return run_fanfold({"list", folder / "a.lst"});
}

} // namespace

TEST_CASE("a listing that just one notation explains is read in it, and says so") {
    for (const auto& [name, line, notation] : std::vector<std::array<std::string, 3>>{
             {"atari-inverse-pc-lines.lst", "\"{~HELLO}\"", "ATASCII"},
             {"atari-graphics-pc-lines.lst", "30 ? \"└──┘\"", "ATASCII"},
             {"atari-brace-names.txt", "\"↰↓↓WORD   HUNT\"", "Compute!"},
             {"zx81-small-letters-inverse.bas", "▒▒ [GAME] [OVER] ▒▒", "zmakebas"},
             {"zx81-hex-braces.bas", "1 REM Y▘{TAN}", "zmakebas"},
             {"zx81-p2txt-grey.b81", "\"🮏[🮏]🮏\"", "p2txt"},
         }) {
        const Outcome outcome = listed(name);
        CHECK_MESSAGE(has(outcome.out, line), name);
        CHECK_MESSAGE(has(outcome.err, notation), name);
    }
}

TEST_CASE("a doubt quotes the text and names the option, which settles it") {
    for (const auto& [name, quoted, notation, line] : std::vector<std::array<std::string, 4>>{
             {"atari-hex-escapes.txt", "\\7D", "tbxl", "\"↰READY{~↰}\""},
             {"zx81-keywords-in-strings.b81", "SQR 16", "eightyone", "VAL \"{SQR}16\""},
             {"zx81-bracket-codes.b81", "[62]", "bastop", "1 REM Y▘{TAN}"},
         }) {
        CHECK(has(listed(name).err, quoted));
        CHECK(has(listed(name).err, "--notation " + notation));
        const Outcome settled = listed(name, {"--notation", notation});
        CHECK(has(settled.out, line));
        CHECK(settled.err.empty());
    }
    CHECK(has(listed_text("10 ? \"{Inv Ctrl+A}\"\n").err, "{Inv Ctrl+A} in line 1"));
    CHECK(listed("zx81-bracket-codes.b81", {"--notation", "tbxl", "--dialect", "zx81"}).status ==
          2);
}

TEST_CASE("Antic's keystrokes are read, and a Windows file's quotes are not taken for ATASCII") {
    CHECK(listed_text("10 ? \"[ESC] [SHIFT] [CLEAR] Hit [REVERSE VIDEO] X [REVERSE VIDEO] now\"\n")
              .out == "10 ? \"↰Hit {~X} now\"\n");
    CHECK(listed_text("10 ? \"PRESS [ESC]\"\n").err.empty());
    CHECK(listed_text("10 ? \x93"
                      "A\x94\r\n")
              .out == "10 ? \"A\"\n");
}

TEST_CASE("a line that was wrapped as the screen does is joined again") {
    CHECK(has(listed("atari-wrapped-lines.txt").out, "X=148\n"));
    CHECK(has(listed("atari-wrapped-lines.txt").err, "the file's line 2"));
}

TEST_CASE("every bad line is named at once, in the BASIC that the listing is nearest to") {
    const std::string zx81 = listed("zx81-apostrophes.b81").err;
    CHECK(has(zx81, "line 10 (line 1 of the file, column 13)"));
    CHECK(has(zx81, "line 20 (line 2 of the file, column 11)"));
    const std::string atari = listed("wrong-dialect-blamed.txt").err;
    CHECK(has(atari, "lines 20, 30"));
    CHECK_FALSE(has(atari, "ZX81"));
    CHECK(has(listed("zx81-no-line-breaks.txt").err, "line breaks are lost"));
    CHECK(has(listed_text("10 REM A GAME 20 PRINT 1 30 GOTO 20\n").err, "line breaks are lost"));
}

} // namespace fanfold::test
