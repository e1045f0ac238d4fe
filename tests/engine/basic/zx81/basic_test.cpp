#include "engine/base/random.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/recording/key_names.hpp"
#include "tests/support/zx81_play.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

std::string pasting(std::string_view text) {
    Cues cues;
    for (const char32_t c : to_utf32(text)) {
        cues.push_back({Event{.key = c == '\n' ? key::enter : c, .pasted = true}});
    }
    return format_keys(cues);
}

/// Counts the passes of its loop for which a key is down.
constexpr std::string_view key_timer = "10 IF INKEY$=\"\" THEN GOTO 10\n20 LET K$=INKEY$\n"
                                       "30 LET N=0\n40 LET N=N+1\n50 IF INKEY$<>\"\" THEN GOTO 40\n"
                                       "60 PRINT K$;\" \";N\n70 GOTO 10";

int passes_with(std::string_view keys) {
    const std::string row = BasicPlay(std::string(key_timer)).press(keys).screens[1].row_text(0);
    REQUIRE(row.starts_with("A "));
    return static_cast<int>(parse_integer(trim(row.substr(2))).value());
}

} // namespace

TEST_CASE("INKEY$ sees a tap for a fixed time, a brief press at all, and a held key until let go") {
    const int tap = passes_with("a");
    CHECK(tap > 3);
    CHECK(passes_with("<press-a><busy-0><release-a>") < tap);
    CHECK(passes_with("<press-a><busy-40><release-a>") > 5 * tap);
    CHECK(passes_with("a<busy-0>a<busy-1>a<busy-1>a<busy-1>a<busy-1>a<busy-1>a<busy-1>a") > tap);
}

TEST_CASE("a brief press waits for a slow loop to look") {
    BasicPlay play(
        "10 FOR I=1 TO 20\n20 NEXT I\n30 IF INKEY$=\"\" THEN GOTO 10\n40 PRINT \"SEEN\"");
    CHECK(play.press("<press-a><busy-0><release-a>").text().starts_with("SEEN"));
}

TEST_CASE("a long PAUSE waits for a key, which INKEY$ then sees, and a short one takes its time") {
    BasicPlay play("10 PAUSE 500\n20 PRINT \"A\"\n30 PAUSE 4E4\n40 PRINT INKEY$");
    play.press("z");
    CHECK(trim(play.screens[0].text()) == "A");
    CHECK(play.text().starts_with("A\nZ\n"));
    CHECK(play.time_paused > Milliseconds{10'000});
    CHECK(play.time_paused < Milliseconds{10'500});
}

TEST_CASE("an endless program can be broken, and continued") {
    for (const std::string key : {"<space>", "<esc>", "<press-space><busy-0><release-space>"}) {
        BasicPlay play("10 INPUT A\n20 FAST\n30 GOTO 30");
        play.press("1<enter><busy-99>" + key + "\nC<enter><busy-9><space>");
        CHECK(play.screens[1].row_text(23).starts_with("D/30"));
        CHECK(play.report() == "D/30");
    }
    CHECK(BasicPlay("10 INPUT A$\n20 GOTO 10").press("X<enter><esc>").report() == "D/10");
    CHECK(BasicPlay("10 INPUT A\n20 GOTO 10").press("1<enter><stop><enter>").report() == "D/10");
}

TEST_CASE("FAST blanks the picture while it works, but not while it looks for a key") {
    const std::string work = "10 FAST\n20 PRINT \"HELLO\"\n30 FOR I=1 TO 500\n40 NEXT I\n";
    CHECK(trim(BasicPlay(work + "50 IF INKEY$=\"\" THEN GOTO 50").press("").text()) == "HELLO");
    CHECK(trim(BasicPlay("5 INPUT A\n" + work).press("1<enter><busy-8><close>").text()).empty());
}

TEST_CASE("a SAVE in an endless loop does not fill the disk") {
    BasicPlay same("10 SAVE \"A\"\n20 GOTO 10");
    CHECK(same.press("").disk.list("").size() == 1);
    BasicPlay many("10 FOR I=1 TO 5000\n20 SAVE STR$ I\n30 NEXT I");
    CHECK(many.press("").report() == "D/20");
    // Each counts as 4 KiB, and this is the first to pass 16 MiB.
    CHECK(many.disk.list("").size() == 4097);
}

TEST_CASE("with RAMTOP lowered to 1K, the screen takes memory and can fill it") {
    BasicPlay play;
    play.press(
        pasting("POKE 16389,68\nNEW\n10 DIM A(100)\n20 PRINT \"FILLING\";\n30 GOTO 20\nRUN\n"));
    CHECK(play.report() == "4/20");
}

TEST_CASE("keys typed ahead reach INPUT, but do not wipe a game's report") {
    const std::string delay = "10 INPUT A\n20 FOR I=1 TO 99\n30 NEXT I\n";
    CHECK(BasicPlay(delay + "40 INPUT B\n50 PRINT B")
              .press("0<enter><busy-0>1<busy-0>1<busy-0>2<busy-0><enter>")
              .text()
              .starts_with("112\n"));
    CHECK(BasicPlay(delay + "40 LET K$=INKEY$").press("0<enter><busy-9>5").report() == "0/40");
}

TEST_CASE("pasted text is tokenised, and a bad line is named and left out") {
    BasicPlay play;
    play.press(
        pasting(
            "# A comment\n10 for i=1 to 3\n15 PRINT 1+\n20 PRINT \"TO \";I;\n30 NEXT I\nRUN\n") +
        '\n' + pasting("PRINT SQR 16") + "\n<enter>");
    CHECK(play.screens[1].text().starts_with("TO 1TO 2TO 3\n"));
    CHECK(play.notices == "Not entered: 15 PRINT 1+ (the syntax is wrong)");
    CHECK(play.screens[2].row_text(23).starts_with("PRINT SQR 16L"));
    CHECK(play.text().starts_with("4\n"));

    CHECK(BasicPlay("10 INPUT A$\n20 PRINT LEN A$")
              .press(pasting("go to\n"))
              .text()
              .starts_with("5\n"));
}

TEST_CASE("BREAK at an INPUT forgets a paste that has not been entered") {
    BasicPlay play("10 INPUT A");
    play.press(pasting("123") + "<esc>P7<enter>");
    CHECK(play.text().starts_with("7\n"));
}

TEST_CASE("a listing that Windows saved runs, whether it is named at the start or by LOAD") {
    const std::string in_windows_1252 = "10 PRINT \"\xA3\"\r\n";
    CHECK(BasicPlay(in_windows_1252).press("").text().starts_with("£\n"));

    BasicPlay play;
    play.disk.write("PRICE.BAS", in_windows_1252);
    CHECK(play.press(pasting("LOAD \"PRICE\"\nRUN\n")).text().starts_with("£\n"));
}

TEST_CASE("Tab is FUNCTION") {
    CHECK(BasicPlay().press("P<tab>M<enter>").text().starts_with("3.1415927\n"));
}

TEST_CASE("the sieve takes within a quarter of the real machine's time, in FAST and in SLOW") {
    const std::string fast = slurp(data_path("zx81/basic/sieve.bas"));
    const std::string slow = "10 SLOW" + fast.substr(fast.find('\n'));
    for (const auto& [listing, seconds] : {std::pair(fast, 16), std::pair(slow, 63)}) {
        const auto time = BasicPlay(listing).press("").time_paused.count();
        CHECK(time > 750 * seconds);
        CHECK(time < 1250 * seconds);
    }
}

TEST_CASE("the character table can be read, and the rest of the ROM says that it cannot") {
    BasicPlay play(
        "10 PRINT PEEK (7680+8*CODE \"▀\");\" \";PEEK (7687+8*CODE \"▀\")\n20 PRINT PEEK 1");
    CHECK(play.press("").text().starts_with("255 0\n0\n"));
    CHECK(has(play.notices, "Line 20 reads the ROM"));
}

TEST_CASE("no POKE, and no depth of VAL or GOSUB, gets outside the machine") {
    CHECK(BasicPlay("10 LET A$=CHR$ 197+\"A$\"\n20 PRINT VAL A$").press("").report() == "4/20");
    CHECK(BasicPlay("10 GOSUB 10").press("").report() == "4/10");
    int crashes = 0;
    for (int trial = 0; trial < 300; ++trial) {
        Random random(trial);
        BasicPlay play(fmt::format(
            "10 DIM A$(3,4)\n15 LET LONG=1\n20 INPUT B$\n30 FOR I=1 TO 3\n40 POKE {},{}\n"
            "50 PRINT AT I,9;A$(I);LONG,B$\n60 SCROLL\n70 LET B$=B$+STR$ I\n80 NEXT I\n90 LIST",
            16384 + random.below(trial % 2 == 0 ? 60 : 1200), random.below(256)));
        INFO(trial);
        CHECK_NOTHROW(
            play.press("A<enter><busy-999><esc>\n5P1<enter><edit><up>G50<enter><busy-99><esc>"));
        crashes += has(play.notices, "would crash") ? 1 : 0;
    }
    CHECK(crashes > 0);
}

// On the real ROM this loop takes 1.54 times as long at 60 Hz, and MARGIN is 55 or 31.
TEST_CASE("the Timex/Sinclair 1000 is slower in SLOW, and pauses for shorter frames") {
    const auto run = [](const std::string& model, const std::string& listing) {
        auto play = std::make_unique<BasicPlay>(listing);
        play->settings.options["model"] = model;
        play->press("");
        return play;
    };
    const auto ratio = [&](const std::string& listing) {
        return 1.0 * run("ts1000", listing)->time_paused / run("zx81", listing)->time_paused;
    };
    CHECK(ratio("10 FOR I=1 TO 500\n20 NEXT I\n") == doctest::Approx(1.54).epsilon(0.01));
    CHECK(ratio("10 PAUSE 600\n") == doctest::Approx(50.0 / 60).epsilon(0.01));
    CHECK(run("ts1000", "10 PRINT PEEK 16424\n")->text().starts_with("31\n"));
    const KeyboardPicture keys = models::ts1000.keyboard();
    CHECK(keys[0].back().shifted == "DELETE");
    CHECK(keys[2].back().plain == "ENTER");
}

} // namespace fanfold::test
