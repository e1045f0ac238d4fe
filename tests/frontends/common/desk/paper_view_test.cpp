#include "frontends/cli/desktop_environment.hpp"
#include "frontends/common/desk/paper_view.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {

using namespace desk;

TEST_CASE("the head visibly backs up to overstrike") {
    Printer printer;
    printer.send("AB/\b\\C\r");
    PaperFeed feed(printer.paper());
    int frames_going_back = 0;
    for (double x = 0; feed.is_printing(); x = feed.head().x) {
        feed.advance(Milliseconds(16));
        frames_going_back += feed.head().x < x ? 1 : 0;
    }
    CHECK(frames_going_back >= 8);
    CHECK(paper_text(feed.paper()) == "AB╳C\n");
}

TEST_CASE("at any frame rate the watched paper ends as the printer's, blank pages included") {
    Printer printer;
    printer.send("one\r\n\ftwo\f\f\r\nfour\r");
    for (const int frame : {1, 16, 5000}) {
        PaperFeed feed(printer.paper());
        while (feed.is_printing()) {
            feed.advance(Milliseconds(frame));
        }
        CHECK(paper_text(feed.paper()) == "one\n\ftwo\n\f\f\nfour\n");
        CHECK(feed.page_at(feed.head().y) == 3);
        CHECK(feed.top_of(3) == 3 * 11 * 72);
    }
}

TEST_CASE("tearing off saves what was printed since the last tear, and leaves the printer alone") {
    const TempFolder folder;
    const Environment environment = cli::desktop_environment(folder.path());
    Printer printer;
    PaperView view(printer, environment, false);
    CHECK(view.obey({'t'}) == "There is nothing to tear off");
    printer.send("first\f");
    view.obey({'i'});
    printer.send("second\f");
    CHECK(view.obey({'t'}) == "Tore off 1 page to " + folder / "torn-off1.pdf");
    CHECK(slurp(folder / "torn-off1.png").starts_with("\x89PNG"));
    CHECK(run({"pdftotext", folder / "torn-off1.pdf", "-"}).out == "second\n\n\f");
    CHECK(printer.received() == "first\fsecond\f");
}

TEST_CASE("S tears the paper off as it is seen, and what goes to a real printer stays plain") {
    const TempFolder folder;
    Environment environment = cli::desktop_environment(folder.path());
    environment.print = [&](ByteView pdf) {
        spill(folder / "sent.pdf", pdf);
        return "Sent";
    };
    Printer printer;
    printer.send("A");
    PaperView view(printer, environment, false);
    for (const char32_t key : {'s', 'p', 'y', 't'}) {
        view.obey({key});
    }
    CHECK(has(run({"pdfinfo", folder / "sent.pdf"}).out, "612 x 792"));
    CHECK(has(run({"pdfinfo", folder / "torn-off1.pdf"}).out, "684 x 792"));
}

TEST_CASE("C21: the switches reprint the paper, except during a recording") {
    const Environment environment;
    Printer printer;
    printer.send("AB\r\nC\r");
    PaperView recorded(printer, environment, true);
    recorded.obey({'c'});
    CHECK(printer.setup() == PrinterSetup{});

    PaperView view(printer, environment, false);
    view.obey({'c'});
    CHECK(view.obey({'l'}) == "12 characters and 8 lines an inch");
    const std::vector<Strike>& strikes = view.feed.paper().pages.at(0).strikes;
    CHECK(strikes.at(1).x.points() == 72.0 / 12);
    CHECK(strikes.at(2).y.points() == 72.0 / 8);
}

TEST_CASE("scrolling stops at the start, and follows the head again at the end") {
    const Environment environment;
    Printer printer;
    printer.send("a\fb");
    PaperView view(printer, environment, false);
    view.obey({key::end});
    view.obey({key::up});
    CHECK(view.position() == 11 * 72 - 12);
    for (int times = 0; times < 9; ++times) {
        view.obey({key::page_up});
    }
    CHECK(view.position() == 0);
    view.obey({key::end});
    printer.send("\r\nc");
    view.feed.skip_to_end();
    CHECK(view.position() == 11 * 72 + 12);
}

} // namespace fanfold::test
