#include "engine/base/text.hpp"
#include "engine/programs/crossword/printout.hpp"
#include "engine/programs/margins.hpp"
#include "tests/support/crosswords.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

/// In points. A desk printer needs a quarter of an inch at the sides, and more at the ends.
void check_margins(const Paper& paper) {
    const double left = ((paper.stock == Stock::A4 ? 595 : 612) - 576) / 2.0;
    constexpr double height_of_ink = 9;
    double side = 1000;
    double end = 1000;
    for (const Page& page : paper.pages) {
        for (const Strike& strike : page.strikes) {
            side = std::min({side, left + strike.x.points(),
                             left + 576 - strike.x.points() - strike.width.points()});
            end = std::min(
                {end, strike.y.points(), page.length.points() - strike.y.points() - height_of_ink});
        }
    }
    CHECK(paper.pages.size() > 1);
    CHECK(side >= 18);
    CHECK(end >= 36);
}

} // namespace

TEST_CASE("lines keep clear of every edge of every form, and none is lost") {
    Random random(1);
    for (const Stock stock : {Stock::Letter, Stock::A4}) {
        for (const Pitch pitch : {Pitch::Pica, Pitch::Elite, Pitch::Condensed}) {
            const PrinterSetup setup{stock, pitch, pitch == Pitch::Elite ? 8 : 6};
            Printer printer(setup);
            Margins margins(printer);
            for (int time = 0; time < 3; ++time) {
                margins.print(std::vector(25, std::string(200, 'x')));
            }
            check_margins(printer.paper());
            CHECK(std::ranges::count(paper_text(printer.paper()), 'x') == 3 * 25 * 200);

            printer = Printer(setup);
            crossword::print_puzzle(printer, random_crossword(random, {15, 15}, U"ABCDEF"));
            check_margins(printer.paper());
        }
    }
}

TEST_CASE("a line that only just fits is not wrapped for the margins, and a roll has none") {
    Printer printer;
    Margins(printer).print(std::vector{std::string(80, 'x')});
    CHECK(printer.received() == "\r\n\r\n\r\n" + std::string(80, 'x') + "\r\n");
    Printer roll({.stock = Stock::Roll});
    Margins(roll).print(std::vector<std::string>{"CAT"});
    CHECK(roll.received() == "CAT\r\n");
}

} // namespace fanfold::test
