#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <filesystem>

using namespace fanfold::test;

namespace {

constexpr std::string_view greeting = "10 PRINT \"[HELLO]\";0.1\n20 RAND USR 0\n30 GOTO 10\n";

/// Returns the new file's path.
std::string converted(const std::string& from, const std::string& to) {
    const Outcome outcome = run_fanfold({"convert", from, to});
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    return to;
}

struct Greeting {
    Greeting() { spill(listing, greeting); }

    TempFolder folder;
    std::string listing = folder / "hello.txt";
};

} // namespace

TEST_CASE_FIXTURE(Greeting, "a listing comes back whole through every kind of tape") {
    std::string file = listing;
    for (const char* name : {"a.p", "b.wav", "c.tzx", "d.p81", "e.81"}) {
        file = converted(file, folder / name);
        CHECK(run_fanfold({"list", file}).out == greeting);
    }
    CHECK(slurp(file) == slurp(folder / "a.p"));
    CHECK(slurp(converted(file, folder / "f.bas")) == greeting);
    CHECK(slurp(folder / "d.p81") == "\xA6" + slurp(file));
}

TEST_CASE_FIXTURE(Greeting, "check describes a listing or a tape, and names the lines with USR") {
    for (const std::string& file : {listing, converted(listing, folder / "a.tzx")}) {
        const Outcome outcome = run_fanfold({"check", file});
        CHECK(outcome.status == 0);
        CHECK(has(outcome.out, "a ZX81 BASIC program of 3 lines"));
        CHECK(has(outcome.out, "USR is in line 20\n"));
    }
}

TEST_CASE_FIXTURE(Greeting, "a bad listing names its line, and no tape is written") {
    spill(listing, "10 PRINT \"A\"\n20 PRINT \"B!\"\n");
    const Outcome outcome = run_fanfold({"convert", listing, folder / "a.p"});
    CHECK(outcome.status == 1);
    CHECK(has(outcome.err, "hello.txt: line 20 (line 2 of the file, column 12)"));
    CHECK(has(outcome.err, "It was read as a listing in ZX81 BASIC"));
    CHECK_FALSE(std::filesystem::exists(folder / "a.p"));
}

TEST_CASE_FIXTURE(Greeting, "list --printer lists on the ZX Printer") {
    REQUIRE(
        run_fanfold({"list", "--dialect", "zx81", listing, "--printer", folder / "a.txt"}).status ==
        0);
    CHECK(has(slurp(folder / "a.txt"), "  20 RAND USR 0\n  30 GOTO 10\n"));
}

TEST_CASE_FIXTURE(Greeting, "of several programs on a tape, the user is told which was taken") {
    const std::string crossword = slurp(data_path("zx81/named.p81"));
    spill(folder / "two.p81", slurp(converted(listing, folder / "a.p81")) + crossword);
    const Outcome outcome = run_fanfold({"list", folder / "two.p81"});
    CHECK(outcome.out == greeting);
    CHECK(has(outcome.err, "more than one program"));
    CHECK(has(run_fanfold({"check", folder / "two.p81"}).out, "crossword with"));
}

TEST_CASE("a .tzx and a .p81 read as the crossword that they hold") {
    const TempFolder folder;
    const std::string tzx = data_path("zx81/crossword.tzx");
    const std::string p81 = data_path("zx81/named.p81");
    spill(folder / "bare.p", slurp(p81).substr(5));
    const std::string puzzle = slurp(converted(folder / "bare.p", folder / "bare.ipuz"));
    spill(folder / "answers.rec", "keys:\nkeys: 4\n");
    const auto screens_of = [&](const std::string& file) {
        const Outcome outcome =
            run_fanfold({"crossword", file, "--replay", folder / "answers.rec"});
        CHECK(has(outcome.out, "CAT"));
        return outcome.out.substr(outcome.out.find("keys:"));
    };
    for (const std::string& file : {tzx, p81}) {
        CHECK(has(run_fanfold({"check", file}).out, "crossword with"));
        CHECK(slurp(converted(file, folder / "a.ipuz")) == puzzle);
        CHECK(screens_of(file) == screens_of(folder / "bare.p"));
        CHECK(has(run_fanfold({"list", file}).err, "variables, which a listing leaves out"));
    }
}

TEST_CASE("a bad .tzx says what is wrong with it") {
    const TempFolder folder;
    const auto refusal = [&](const std::string& bytes) {
        spill(folder / "a.tzx", bytes);
        const Outcome outcome = run_fanfold({"check", folder / "a.tzx"});
        CHECK(outcome.status == 1);
        return outcome.err;
    };
    const std::string good = slurp(data_path("zx81/crossword.tzx"));
    CHECK(has(refusal(good.substr(0, 500)), "cut short or damaged in the block at byte 10"));
    CHECK(has(refusal(good.substr(0, 10) + "\x30\x02Hi"), "holds no ZX81 program"));
    CHECK(has(refusal("words"), "not a TZX file"));
}
