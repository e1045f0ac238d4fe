#include "tests/support/atari_basic.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

std::string listing(const std::string& name) {
    return data_path("faults/listings/" + name);
}

/// `fanfold list` of a text.
Outcome listed(const std::string& text, const Command& options = {}) {
    const TempFolder folder;
    spill(folder / "a.lst", text);
    Command command = {"list", folder / "a.lst"};
    command.insert(command.end(), options.begin(), options.end());
    return run_fanfold(command);
}

} // namespace

TEST_CASE("the letters are the magazines' own") {
    // The sums are 1315 and 312.
    CHECK(listed("10 END\n", {"--proof", "typo2"}).out == "YP 10 END\n");
    CHECK(listed("10END\n", {"--proof", "compute"}).out == "DI 10 END\n");
    const std::string printed = slurp(listing("compute-codes.txt"));
    CHECK(listed(printed, {"--proof", "compute"}).out == printed);
    CHECK(run_fanfold({"list", data_path("saved/zx81.p"), "--proof", "typo2"}).status == 2);
}

TEST_CASE("check says whose letters a listing has, and names only the line with a slip") {
    const Outcome right = run_fanfold({"check", listing("compute-codes.txt")});
    CHECK(right.status == 0);
    CHECK(has(right.out, "program of 4 lines"));
    CHECK(has(right.out, "Compute!'s letters agree in every line"));

    const Outcome slip = run_fanfold({"check", listing("typo2-one-slip.txt")});
    CHECK(slip.status == 1);
    CHECK(has(slip.err, "TYPO II's letters show a slip in line 30\n"));

    CHECK(has(listed("YP 10 END\nAA 20 END\n30 END\n").err, "slip in line 20\n"));
    CHECK(has(listed("QQ 10 END\n").err, "no line agrees"));
}

TEST_CASE("our own letters read back, with graphics and inverse video") {
    for (const char* reader : {"typo2", "compute"}) {
        const Outcome first = run_fanfold({"list", "WORDFIND.BAS", "--proof", reader});
        CHECK(has(listed(first.out).err, "letters agree in every line"));
        const std::string odd = listed("10 ? \"↰{~HI}♥\"\n20 REM A  B\n", {"--proof", reader}).out;
        CHECK(has(listed(odd).err, "letters agree in every line"));
    }
}

TEST_CASE_FIXTURE(AtariBasic, "a listing with a slip still runs, and the user is told") {
    run(slurp(listing("typo2-one-slip.txt")), "HERON<enter>");
    CHECK(has(shown(), "|NORE|"));
    CHECK(has(notices, "slip in line 30"));
}

TEST_CASE_FIXTURE(AtariBasic, "the first TYPO's procedure works, with a program of our own") {
    disk.write("SUMS.LST", "32000 P=PEEK(136)+256*PEEK(137):? PEEK(PEEK(130)+256*PEEK(131))\n"
                           "32010 N=PEEK(P)+256*PEEK(P+1):IF N>=32000 THEN END\n"
                           "32020 ? N;\" HAS \";PEEK(P+2):P=P+PEEK(P+2):GOTO 32010\n");
    press("ZZ=5<enter>10 A=1<enter>20 END<enter>LIST \"D:MINE\"<enter>NEW<enter>"
          "ENTER \"D:MINE\"<enter>ENTER \"D:SUMS.LST\"<enter>GOTO 32000<enter>");
    // ZZ has gone from the table of names, which starts with an inverse A. A line has three bytes
    // of its own, a statement three more, and A=1 another nine.
    CHECK(has(shown(), "|193|10 HAS 15|20 HAS 6|"));
}

TEST_CASE("Compute!'s names and a font's private codes are read as their characters") {
    const Outcome names = run_fanfold({"list", listing("atari-brace-names.txt")});
    CHECK(names.out == listed("10 GRAPHICS 0:PRINT \"\x7D\x1D\x1DWORD   HUNT\"\x9B").out);
    CHECK(has(names.err, "Compute!'s notation"));
    CHECK(listed("10 ? \"{3 R}{BELL}{~{A}}{NO}\"\n").out ==
          listed("10 ? \"\x12\x12\x12\xFD\x81{NO}\"\x9B").out);
    CHECK(run_fanfold({"list", listing("atari-font-code-points.ulst")}).out ==
          "10 GRAPHICS 0:? \"↰{~MENU}\"\n");
}

TEST_CASE("the wrapped end of a line is not dropped in silence") {
    CHECK(has(listed("10 X=1\n48\n").err, "the wrapped end of the line above: the file's line 2"));
}

} // namespace fanfold::test
