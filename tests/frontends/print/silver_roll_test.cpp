#include "engine/base/text.hpp"
#include "engine/base/zx81_codes.hpp"
#include "frontends/cli/desktop_environment.hpp"
#include "frontends/common/desk/paper_picture.hpp"
#include "frontends/common/desk/paper_view.hpp"
#include "frontends/common/paper/foil.hpp"
#include "frontends/common/run/printer_options.hpp"
#include "frontends/print/printout.hpp"
#include "frontends/terminal/text_paper.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

Bytes row(std::string_view text, bool inverse = false) {
    Bytes codes = zx81::encode(text);
    for (char& code : codes) {
        code = static_cast<char>(code | (inverse ? zx81::inverse : 0));
    }
    return codes + static_cast<char>(zx81::newline);
}

Bytes rows(int count, std::string_view text) {
    return join(std::vector<Bytes>(count, row(text)), "");
}

Printer sparked(const Bytes& codes) {
    Printer printer({.stock = Stock::Silver});
    printer.send(codes);
    return printer;
}

/// The dots of a PDF's first character as poppler draws them, in the form of a Glyph.
Glyph first_cell(const Bytes& pdf) {
    const TempFolder folder;
    spill(folder / "a.pdf", pdf);
    // Ten pixels to the point, and so to the dot.
    const std::string picture = run({"pdftoppm", "-gray", "-r", "720", "-x", "122", "-y", "180",
                                     "-W", "80", "-H", "80", folder / "a.pdf"})
                                    .out;
    const std::size_t start = picture.size() - 6400;
    Glyph glyph{};
    for (int y = 0; y < 8; ++y) {
        for (int x = 0; x < 8; ++x) {
            glyph[y] |= byte_at(picture, start + (y * 10 + 5) * 80 + x * 10 + 5) < 64 ? 1U << x : 0;
        }
    }
    return glyph;
}

/// A paper view of a ZX Printer.
struct SilverDesk {
    TempFolder folder;
    Environment environment = cli::desktop_environment(folder.path());
    Printer printer{{.stock = Stock::Silver}};
    desk::PaperView view{printer, environment, false};
};

TEST_CASE("a silver printout is 100 mm wide and nine rows to the inch, and can be searched") {
    const TempFolder folder;
    spill(folder / "a.prn", row("10 PRINT \"£5\"") + row("PRESS ANY KEY", true) + rows(16, "X"));
    for (const char* name : {"a.pdf", "a.png", "a.svg", "a.txt"}) {
        const Outcome outcome =
            run_fanfold({"convert", folder / "a.prn", folder / name, "--paper", "silver"});
        CHECK(outcome.status == 0);
        CHECK(has(outcome.err, "Printed 18 rows"));
    }
    // Two inches of rows, and a quarter of an inch at each end.
    CHECK(has(run({"pdfinfo", folder / "a.pdf"}).out, "283.5 x 180 pts"));
    CHECK(has(run({"pdftotext", folder / "a.pdf", "-"}).out, "10 PRINT \"£5\"\nPRESS ANY KEY\n"));
    CHECK(slurp(folder / "a.txt").starts_with("10 PRINT \"£5\"\n[PRESS ANY KEY]\nX\n"));
    CHECK(has(run_fanfold({"convert", folder / "a.prn", folder / "b.txt"}).err, "--paper silver"));
    CHECK(run_fanfold(
              {"convert", folder / "a.prn", folder / "b.txt", "--paper", "silver", "--lpi", "8"})
              .status == 2);
    spill(folder / "a.b81", "10 PRINT 1\n");
    CHECK(has(run_fanfold({"list", folder / "a.b81", "--printer", folder / "b.pdf"}).err, "1 row"));
    CHECK(PrinterOptions{.stock = Stock::A4}.setup(Stock::Silver, {}).stock == Stock::Silver);
}

TEST_CASE("the sparks are the dots of the font in use, or the others for inverse video") {
    display::Fonts fonts;
    const Glyph own = fonts.glyph(Font::Zx81, 'F');
    const Glyph stairs = {0x01, 0x03, 0x07, 0x0F, 0x10, 0x20, 0x40, 0x81};
    fonts.replace(Font::Zx81, {{'F', stairs}});
    const PageExporter with_rom = print::exporter_with(fonts);
    CHECK(first_cell(print::export_pages(sparked(row("F")).paper(), PageFormat::Pdf)[0]) == own);
    CHECK(first_cell(with_rom(sparked(row("F")).paper(), PageFormat::Pdf)[0]) == stairs);
    CHECK(first_cell(with_rom(sparked(row("F", true)).paper(), PageFormat::Pdf)[0]) ==
          Glyph{0xFE, 0xFC, 0xF8, 0xF0, 0xEF, 0xDF, 0xBF, 0x7E});
}

TEST_CASE("a long roll is torn at a blank row where one is near, and loses no row") {
    const auto tears = [](const Bytes& codes) {
        std::vector<int> ends;
        for (const paper::SilverStrip strip : paper::strips_of(sparked(codes).paper())) {
            CHECK(strip.first == (ends.empty() ? 0 : ends.back()));
            ends.push_back(strip.end);
        }
        return ends;
    };
    CHECK(tears(rows(88, "A")) == std::vector{88});
    CHECK(tears(rows(200, "A")) == std::vector{88, 176, 200});
    CHECK(tears(rows(70, "A") + row("") + rows(30, "B")) == std::vector{71, 101});
    CHECK(tears(rows(10, "A") + row("") + rows(90, "B")) == std::vector{88, 101});
    CHECK(print::export_pages(sparked(rows(89, "A")).paper(), PageFormat::Svg).size() == 2);
}

TEST_CASE("the silver paper rises steadily, at about twelve seconds for 24 rows") {
    const Printer printer = sparked(rows(12, "A") + rows(11, "") + row(std::string(32, 'B')));
    for (const int frame : {5, 16, 100}) {
        desk::PaperFeed feed(printer.paper());
        int time = 0;
        for (double y = 0; feed.is_printing(); y = feed.head().y, time += frame) {
            feed.advance(Milliseconds(frame));
            REQUIRE(feed.head().y > y);
        }
        CHECK(time == doctest::Approx(12'000).epsilon(0.05));
        CHECK(paper_text(feed.paper()) == paper_text(printer.paper()));
    }
}

TEST_CASE_FIXTURE(SilverDesk,
                  "the ZX Printer has no switches or bars, and its paper tears off by rows") {
    for (const char32_t key : {'G', 'C', 'L'}) {
        CHECK(std::ranges::count(view.tools(), key, &desk::Tool::key) == 0);
        CHECK(view.obey({key}).empty());
    }
    CHECK_FALSE(view.green_bars);
    printer.send(rows(3, "FIRST"));
    CHECK(view.obey({'t'}).starts_with("Tore off 3 rows"));
    CHECK_FALSE(view.feed.is_printing());
    printer.send(row("SECOND"));
    view.feed.skip_to_end();
    CHECK(paper_text(view.feed.paper()) == "SECOND\n");
    CHECK(view.feed.head().y == 8);
}

TEST_CASE_FIXTURE(SilverDesk, "the terminal and the window show inverse video on the roll") {
    printer.send(row("AB") + row(std::string(32, 'C'), true));
    view.feed.skip_to_end();

    // At this size a dot is two pixels, and the first row starts 48 from the top.
    display::Fonts fonts;
    display::Image frame({640, 400});
    desk::draw_paper(frame, {0, 0, 640, 400}, desk::PaperView(view), fonts);
    const auto blue_at = [&](Point at) { return frame[at] & 0xFF; };
    CHECK(blue_at({320, 65}) < 64);
    CHECK(blue_at({320, 55}) > 160);

    ansi::Picture picture{Matrix<ansi::ColouredCell>({40, 6})};
    terminal::draw_paper(picture, {0, 0, 40, 6}, view);
    CHECK(picture.cells[{5, 1}].glyph == 'B');
    CHECK_FALSE(picture.cells[{5, 1}].inverse);
    CHECK(picture.cells[{35, 2}].glyph == 'C');
    CHECK(picture.cells[{35, 2}].inverse);
}

} // namespace
} // namespace fanfold::test
