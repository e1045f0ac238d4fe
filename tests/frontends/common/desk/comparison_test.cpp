#include "tests/support/at_menu.hpp"

namespace fanfold::test {
namespace {

struct AtComparison : AtMenu {
    void see_over_papers(const std::string& text) {
        then([this, text] { CHECK_MESSAGE(has(surface.pair, text), text, " in\n", surface.pair); });
    }
};

} // namespace

TEST_CASE_FIXTURE(AtComparison, "the menu puts two printouts side by side") {
    spill(folder / "disk/one.prn", "CAT\r\nDOG\r\nOWL\r\n");
    spill(folder / "disk/two.lpt", "\r\nCAT\r\nDIG\r\nOWL\r\n");
    open_tab("Files");
    click("Compare two");
    click("one.prn");
    click("two.lpt");
    see_over_papers(
        "They differ in 1 line, and B has one more line.\n1 of 2. Page 1, line 2: B has");
    see_on_paper("DOG");
    type("n");
    see_over_papers("2 of 2. Page 1, line 2, column 2");
    type("l");
    see_over_papers("B has one more line, and otherwise has the same layout.");
    type("b");
    see_over_papers("A and B have the same layout.");
    type("<esc>");
    then([this] { CHECK(surface.pair.empty()); });
    go("");
}

TEST_CASE_FIXTURE(AtComparison, "WORD FIND beside its listing gives a verdict by itself") {
    arguments.options["beside"] = "WORDFIND.BAS";
    type("18<enter>D:WORDS.DAT<enter>ATARI<enter>D<enter>1<enter>Y<enter>");
    // The desk is left to wait.
    then([this] { surface.is_left_alone = true; });
    see_over_papers("The port and the listing have the same layout.\nLetters do not count");
    then([this] { CHECK(has(names_in(folder / "disk"), "original1.prn")); });
    type("<esc>");
    press(2);
    type("dl");
    see_over_papers("They differ in ");
    environment.export_pages = [](const Paper&, PageFormat) { return std::vector<Bytes>(1); };
    go("wordfind");
    CHECK(has(surface.messages, "The port and the listing have the same layout. Letters"));
}

} // namespace fanfold::test
