#include "engine/programs/catalogue.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

constexpr std::string_view kept_file = ".crosswords-in-progress";

/// A puzzle of one answer each way, CAT and COW.
struct HalfSolved : Play {
    HalfSolved() : Play(crossword::program()) {
        files.write("cat.ipuz", R"({"kind":["http://ipuz.org/crossword#1"],
            "dimensions":{"width":3,"height":3}, "puzzle":[[1,0,0],[0,"#","#"],[0,"#","#"]],
            "solution":[["C","A","T"],["O","#","#"],["W","#","#"]],
            "clues":{"Across":[[1,"Pet"]],"Down":[[1,"Moo"]]}})");
        settings.arguments = {"cat.ipuz"};
        press("1A1AC");
    }
};

} // namespace

TEST_CASE_FIXTURE(HalfSolved, "a half-solved crossword is offered again, with its cheats") {
    CHECK(has(press("1").text(), "GO ON WITH IT? (Y/N)"));
    CHECK(has(notices, "3 letters"));
    CHECK(has(press("1Y").text(), "CAT"));
    CHECK_FALSE(has(press("1N").text(), "CAT"));
    CHECK(has(press("1YD1AACOW<enter>").text(), "PUZZLE COMPLETE - 1 CHEAT"));
    CHECK(has(press("1").text(), "ACROSS OR DOWN"));
}

TEST_CASE_FIXTURE(HalfSolved, "strict mode neither offers nor changes what was kept") {
    const Bytes kept = disk.require(kept_file, mebibyte);
    settings.strict = true;
    CHECK(has(press("1D1AC").text(), "ACROSS OR DOWN"));
    CHECK(disk.require(kept_file, mebibyte) == kept);
}

TEST_CASE_FIXTURE(HalfSolved, "progress opens as it was first saved, among other lines") {
    disk.write(kept_file, "damaged\r\n" + slurp(data_path("saved/crosswords-in-progress")));
    const std::string text = press("1Y").text();
    CHECK(has(text, "▐O"));
    CHECK_FALSE(has(text, "CAT"));
}

TEST_CASE_FIXTURE(HalfSolved, "a full disk is told of, and solving goes on") {
    disk.full = true;
    CHECK(has(press("1YD1AC").text(), "PUZZLE COMPLETE"));
    CHECK(has(notices, "not being kept"));
}

} // namespace fanfold::test
