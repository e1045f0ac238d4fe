#include "engine/formats/recording/key_names.hpp"
#include "engine/programs/catalogue.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/play.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

struct TwoAtaris : Play {
    TwoAtaris() : Play(wordfind::program()) {
        add_samples(disk);
        files.write("x.txt",
                    "10 PRINT \"HOW BIG\";:INPUT N\n20 LPRINT \"SIDE \";N\n30 PRINT N*N\n");
        settings.options["beside"] = "x.txt";
    }

    std::string originals_text() const { return screens.back().original->text(); }
};

} // namespace

TEST_CASE_FIXTURE(TwoAtaris, "keys go to both machines, until Shift-Tab chooses one") {
    press("12<enter>");
    CHECK(has(text(), "WORD FILE"));
    CHECK(has(originals_text(), "144"));

    press("<shift-tab>12<enter>");
    CHECK(has(text(), "WORD FILE"));
    CHECK_FALSE(has(originals_text(), "12"));

    press("<shift-tab><shift-tab>13<enter>");
    CHECK_FALSE(has(text(), "WORD FILE"));
    CHECK(has(originals_text(), "169"));
    CHECK(has(notices, "the original alone"));
}

TEST_CASE_FIXTURE(TwoAtaris, "W7: our listing beside the port is edited for 40 columns too") {
    settings.options = {{"beside", "WORDFIND.BAS"}, {"columns", "40"}};
    press("");
    CHECK(has(text(), "SET FOR 40-COLUMN PAPER"));
    CHECK(has(originals_text(), "SET FOR 40-COLUMN PAPER"));
}

TEST_CASE_FIXTURE(TwoAtaris, "the original prints on a paper of its own") {
    ScriptedHost host({parse_keys("12<enter>")}, [](std::size_t, const Screen&) { return true; });
    Printer second;
    CHECK_THROWS_AS(run_on(host, &second), EndOfInput);
    CHECK(paper_text(second.paper()) == "SIDE 12\n");
    CHECK(printer.paper().pages.empty());
}

} // namespace fanfold::test
