#include "engine/devices/printer.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

// Expected values are the Epson FX's, in points: 72 to the inch.
namespace fanfold::test {
namespace {

using doctest::Approx;
using namespace std::string_literals;

const Bytes esc = "\x1B";

Printer after(const Bytes& bytes, const PrinterSetup& setup = {}) {
    Printer printer(setup);
    printer.send(bytes);
    return printer;
}

std::string text_after(const Bytes& bytes, const PrinterSetup& setup = {}) {
    return paper_text(after(bytes, setup).paper());
}

Strike last_strike(const Bytes& bytes, const PrinterSetup& setup = {}) {
    return after(bytes, setup).paper().pages.back().strikes.back();
}

/// How many lines the first form takes before the paper runs on to the second.
std::size_t lines_on_first_form(Bytes bytes, const PrinterSetup& setup = {}) {
    for (int line = 0; line < 200; ++line) {
        bytes += "X\r\n";
    }
    return after(bytes, setup).paper().pages.front().strikes.size();
}

/// How many characters the first line takes before it wraps.
std::size_t columns_after(const Bytes& codes, const PrinterSetup& setup = {}) {
    return text_after(codes + Bytes(200, 'X'), setup).find('\n');
}

} // namespace

TEST_CASE("C16: a backspace erases nothing, and stops at the margin") {
    const std::vector<Strike> strikes = after("A/\b\\").paper().pages.at(0).strikes;
    REQUIRE(strikes.size() == 3);
    CHECK(strikes[1].glyph == U'/');
    CHECK(strikes[2].x == strikes[1].x);
    CHECK(last_strike("A\b\b\bB").x.points() == 0);
}

TEST_CASE("CR returns the head without feeding, and LF and FF do both") {
    CHECK(last_strike("AB\rC").x.points() == 0);
    CHECK(last_strike("AB\rC").y.points() == 0);
    CHECK(text_after("AB\nC\r\n\nD\fE") == "AB\nC\n\nD\n\fE\n");
}

TEST_CASE("tab stops are at every eighth column, as far as the margin") {
    CHECK(text_after("A\tB\t\tC") == "A       B               C\n");
    CHECK(last_strike("12345678\tX").x.points() == Approx(16 * 7.2));
    CHECK(last_strike(Bytes(20, '\t') + "X").x.points() == Approx(72 * 7.2));
}

TEST_CASE("C21: pica, elite and condensed are set by code or by switch") {
    CHECK(last_strike("X").width.points() == Approx(72.0 / 10));
    CHECK(last_strike(esc + "MX").width.points() == Approx(72.0 / 12));
    CHECK(last_strike("\x0FX").width.points() == Approx(72 / 17.1).epsilon(0.005));
    CHECK(last_strike(esc + "M\x0FX").width.points() == Approx(72.0 / 20));

    CHECK(columns_after("") == 80);
    CHECK(columns_after(esc + "M") == 96);
    CHECK(columns_after(esc + "M" + esc + "P") == 80);
    CHECK(columns_after("\x0F") == 132);
    CHECK(columns_after("\x0F\x12") == 80);
    CHECK(columns_after("", {.pitch = Pitch::Elite}) == 96);
    CHECK(columns_after("", {.pitch = Pitch::Condensed}) == 132);
    CHECK(columns_after("", {.stock = Stock::Roll}) == 40);
}

TEST_CASE("a line that just fills the width is followed by no empty one") {
    CHECK(text_after(Bytes(80, 'X') + "\r\nY") == Bytes(80, 'X') + "\nY\n");
}

TEST_CASE("C21: line spacing is set by code or by switch") {
    CHECK(last_strike("\nX").y.points() == 12);
    CHECK(last_strike(esc + "0\nX").y.points() == 9);
    CHECK(last_strike(esc + "0" + esc + "2\nX").y.points() == 12);
    CHECK(last_strike(esc + "A\x14\nX").y.points() == 20);
    CHECK(last_strike(esc + "3\x6C\nX").y.points() == 36);
    CHECK(last_strike("\nX", {.lines_per_inch = 8}).y.points() == 9);
}

TEST_CASE("a form is 11 inches until ESC C, and later spacing does not alter it") {
    CHECK(lines_on_first_form("") == 66);
    CHECK(lines_on_first_form(esc + "0") == 88);
    CHECK(lines_on_first_form("", {.stock = Stock::A4}) == 70);
    CHECK(lines_on_first_form(esc + "C\x1E") == 30);
    CHECK(lines_on_first_form(esc + "C\0\x0C"s) == 72);
    CHECK(lines_on_first_form(esc + "C\x1E" + esc + "0") == 40);
}

TEST_CASE("ESC @ goes back to the switches") {
    const PrinterSetup switches{.pitch = Pitch::Elite, .lines_per_inch = 8};
    const Bytes changed_and_reset = esc + "P\x0F" + esc + "2" + esc + "C\x05" + esc + "@";
    CHECK(columns_after(changed_and_reset, switches) == 96);
    CHECK(lines_on_first_form(changed_and_reset, switches) == 88);
}

TEST_CASE("paper ends at the last ink, and keeps blank pages before it") {
    CHECK(after("  \r\n\f").paper().pages.empty());
    CHECK(after("A\f\f\f").paper().pages.size() == 1);
    CHECK(text_after("A\f\fB") == "A\n\f\fB\n");
    CHECK(after("A\f").at_top_of_form());
    CHECK_FALSE(after("A\r").at_top_of_form());
    CHECK_FALSE(after("\n").at_top_of_form());
}

TEST_CASE("a code may arrive a byte at a time") {
    const Bytes stream = esc + "C\0\x02"s + esc + "A\x48" + "A\nB\nC";
    Printer printer;
    for (const char byte : stream) {
        printer.send({&byte, 1});
    }
    CHECK(paper_text(printer.paper()) == "A\nB\n\fC\n");
    CHECK(printer.received() == stream);
}

TEST_CASE("unknown codes are skipped whole, with one warning for each kind") {
    const Printer printer = after("A" + esc + "w1B" + esc + "w1" + esc + "(Z\2\0xyC\1"s + esc);
    CHECK(paper_text(printer.paper()) == "ABC\n");
    CHECK(printer.warnings() ==
          std::vector<std::string>{"byte 16: skipped the unknown printer code 0x01",
                                   "byte 8: skipped the unknown printer code ESC ( Z",
                                   "byte 1: skipped the unknown printer code ESC w (2 times)",
                                   "byte 17: the stream ends inside an ESC code"});
    CHECK(after("A\a\x1A").warnings().empty());
}

TEST_CASE("ESC t takes only 0 or 1, as a byte or a digit") {
    for (const char table : "\0\1"s + "01") {
        CHECK(after(esc + "t" + table).warnings().empty());
    }
    for (const char table : "\2`a"s) {
        CHECK(after(esc + "t" + table).warnings().size() == 1);
    }
}

TEST_CASE("a printout has a limit in pages and in bytes") {
    CHECK(has(error_from([] { after(Bytes(1'000'000, '\f')); }), "5000 pages"));
    CHECK(has(error_from([] { after(Bytes(8 * mebibyte + 1, ' ')); }), "8 MiB"));
}

TEST_CASE("a user's text prints in code page 437 and commands nothing") {
    CHECK(printer_text("é\f\x1B@\b\x7F“", {}) == "\x82  @  \"");
    CHECK(text_after("\x82\xC9") == "é╔\n");
}

TEST_CASE("as text, an overstruck cell is what it looks like") {
    CHECK(text_after("/\b\\ \\\b/ -\b| O\b/") == "╳ ╳ + Ø\n");
    CHECK(text_after("e\b' ^\bo") == "é ô\n");
    CHECK(text_after("B\bB _\bU") == "B U\n");
    CHECK(text_after("WORD\r____ S") == "WORD S\n");
    CHECK(text_after("A C\r B") == "ABC\n");
}

TEST_CASE("the printer knows when it is in the middle of a code") {
    Printer printer;
    printer.send("A\033W");
    CHECK(printer.ends_inside_code());
    printer.send("1");
    CHECK_FALSE(printer.ends_inside_code());
}

} // namespace fanfold::test
