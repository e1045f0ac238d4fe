#include "engine/devices/printer.hpp"

#include <doctest/doctest.h>

#include <bit>

// Expected values are those of Epson's FX and ESC/P manuals, in points: 72 to the inch.
namespace fanfold::test {
namespace {

using doctest::Approx;
using namespace std::string_literals;
using namespace type_style;

Bytes esc(char letter, std::initializer_list<int> numbers = {}) {
    Bytes code = {'\x1B', letter};
    for (const int number : numbers) {
        code += static_cast<char>(number);
    }
    return code;
}

Paper paper_of(const Bytes& bytes, const PrinterSetup& setup = {}) {
    Printer printer(setup);
    printer.send(bytes);
    return printer.paper();
}

std::string text_of(const Bytes& bytes, const PrinterSetup& setup = {}) {
    return paper_text(paper_of(bytes, setup));
}

/// How an X prints after `codes`.
Strike x_after(const Bytes& codes) {
    return paper_of(codes + 'X').pages.back().strikes.back();
}

using Columns = std::vector<std::uint32_t>;

Pattern first_pattern(const Bytes& bytes) {
    return paper_of(bytes).pages.at(0).patterns.at(0);
}

} // namespace

TEST_CASE("each style of type is turned on and off, and ESC @ ends it") {
    const std::vector<std::tuple<Bytes, Bytes, int>> styles = {
        {esc('E'), esc('F'), emphasized},
        {esc('G'), esc('H'), double_strike},
        {esc('-', {1}), esc('-', {0}), underline},
        {esc('-', {'1'}), esc('-', {'0'}), underline},
        {esc('4'), esc('5'), italic},
        {esc('W', {1}), esc('W', {0}), double_width},
        {"\x0E", "\x14", double_width},
        {esc('\x0E'), "\n", double_width},
        {esc('S', {0}), esc('T'), superscript},
        {esc('S', {0}) + esc('S', {1}), esc('T'), subscript},
        {esc('p', {1}), esc('p', {0}), proportional | emphasized}};
    for (const auto& [on, off, style] : styles) {
        CAPTURE(style);
        CHECK(x_after(on).style == style);
        CHECK(x_after(on + off).style == 0);
        CHECK(x_after(on + esc('@')).style == 0);
    }
    CHECK(x_after(esc('W', {1}) + "\n\x14").width.points() == Approx(14.4));
}

TEST_CASE("master select sets pitch and styles at once, and clears the rest") {
    CHECK(x_after(esc('!', {1})).width.points() == Approx(6));
    CHECK(x_after(esc('!', {4 + 32})).width.points() == Approx(2 * 4.2));
    CHECK(x_after(esc('!', {8 + 16 + 64 + 128})).style ==
          (emphasized | double_strike | italic | underline));
    const Strike plain = x_after(esc('E') + esc('M') + "\x0F" + esc('!', {0}));
    CHECK(plain.style == 0);
    CHECK(plain.width.points() == Approx(7.2));
}

TEST_CASE("styled words read as plain words") {
    CHECK(text_of("  \x0EWIDE ONE\x14 x" + esc('S', {0}) + "2") == "  WIDE ONE x2\n");
    CHECK(text_of(esc('-', {1}) + "A B  ") == "A B\n");
    CHECK(text_of(esc('p', {1}) + "Will it fill?") == "Will it fill?\n");
    CHECK(text_of(esc('W', {1}) + Bytes(41, 'X')) == Bytes(40, 'X') + "\nX\n");
}

TEST_CASE("spaces are underlined, and tabs are not") {
    CHECK(paper_of(esc('-', {1}) + "A B").pages[0].strikes.size() == 3);
    CHECK(paper_of(esc('-', {1}) + "A\tB").pages[0].strikes.size() == 2);
}

TEST_CASE("tab stops and margins stay where their pitch put them") {
    CHECK(x_after(esc('D', {10, 30, 0}) + esc('M') + "\t\t\t").x.points() == Approx(216));
    CHECK(x_after(esc('D', {0}) + "\t").x.points() == 0);
    CHECK(x_after(esc('l', {10}) + esc('M') + "A\r\b").x.points() == Approx(72));
    CHECK(x_after(esc('l', {10}) + esc('D', {5, 0}) + "\t").x.points() == Approx(108));
    CHECK(text_of(esc('l', {2}) + esc('Q', {5}) + "ABCDE") == "  ABC\n  DE\n");
    CHECK(text_of(esc('Q', {1}) + esc('l', {79}) + "ABC") == "ABC\n");
    CHECK(text_of("\x0F" + esc('Q', {137}) + Bytes(137, 'X')) == Bytes(137, 'X') + '\n');
    CHECK(x_after(esc('$', {60, 0}) + esc('\\', {256 - 60, 255})).x.points() == Approx(36));
}

TEST_CASE("a vertical tab goes to the next stop of its channel, and then to the next form") {
    CHECK(text_of(esc('B', {3, 5, 0}) + "A\vB\vC\vD") == "A\n\n\nB\n\nC\n\fD\n");
    CHECK(x_after(esc('B', {3, 0}) + esc('b', {2, 9, 0}) + esc('/', {2}) + "\v").y.points() == 108);
}

TEST_CASE("the perforation is skipped until ESC O or a new form length") {
    const auto lines_on_a_form = [](Bytes bytes) {
        for (int line = 0; line < 70; ++line) {
            bytes += "X\n";
        }
        return paper_of(bytes).pages[0].strikes.size();
    };
    CHECK(lines_on_a_form(esc('N', {6})) == 60);
    CHECK(lines_on_a_form(esc('N', {6}) + esc('O')) == 66);
    CHECK(lines_on_a_form(esc('N', {6}) + esc('C', {66})) == 66);
}

TEST_CASE("a reverse feed comes back to a line, but not off the form") {
    CHECK(text_of("A\nB" + esc('j', {36}) + "C\n D\nE") == "AC\nBD\nE\n");
    CHECK(x_after("\n" + esc('j', {200})).y.points() == 0);
}

TEST_CASE("international sets replace twelve characters, and the upper half can be italic") {
    const Bytes twelve = "#$@[\\]^`{|}~";
    CHECK(text_of(esc('R', {1}) + twelve) == "#$à°ç§^`éùè¨\n");
    CHECK(text_of(esc('R', {2}) + twelve) == "#$§ÄÖÜ^`äöüß\n");
    CHECK(text_of(esc('R', {3}) + "#5" + esc('R', {0}) + "#") == "£5#\n");
    CHECK(text_of(esc('t', {0}) + "\xC1" + esc('t', {1}) + "\xC1") == "A┴\n");
    CHECK(paper_of(esc('t', {0}) + "\xC1").pages[0].strikes[0].style == italic);
    CHECK(text_of(esc('7') + "A\x8A" + esc('6') + "\x8A") == "A\nè\n");
    CHECK(text_of(esc('I', {1}) + "\x06\n" + esc('=') + "\xC2") == "£\nB\n");
}

TEST_CASE("a user-defined character prints its own dots while ESC % chooses it") {
    const Bytes define = esc('&', {0, 'A', 'B'}) + "\x8B\x80\x80\x01"s + Bytes(8, 0) +
                         "\x0B\x80\0\x01"s + Bytes(8, 0);
    const Paper paper = paper_of(define + "A" + esc('%', {1, 0}) + "ABC" + esc('%', {0, 0}) + "A");
    CHECK(paper_text(paper) == "AABCA\n");
    const Page& page = paper.pages[0];
    for (const int built_in : {0, 3, 4}) {
        CHECK(page.strikes[built_in].pattern == 0);
    }
    // A pin rests after it fires, and a descender is one pin lower.
    CHECK(page.pattern_of(page.strikes[1])->columns == Columns{1, 0, 128, 0, 0, 0, 0, 0, 0, 0, 0});
    CHECK(page.pattern_of(page.strikes[2])->columns == Columns{2, 0, 256, 0, 0, 0, 0, 0, 0, 0, 0});
    CHECK(x_after(esc('&', {0, 'X', 'X'}) + Bytes(12, 1) + esc(':', {0, 0, 0}) + esc('%', {1}))
              .pattern == 0);
}

TEST_CASE("graphics have the FX's densities") {
    const auto dots_per_inch = [](const Bytes& start) {
        return 120 * 72 / x_after(start + "\x78\0"s + Bytes(120, 1)).x.points();
    };
    int mode = 0;
    for (const int density : {60, 120, 120, 240, 80, 72, 90, 144}) {
        CHECK(dots_per_inch(esc('*', {mode++})) == Approx(density));
    }
    CHECK(dots_per_inch(esc('K')) == Approx(60));
    CHECK(dots_per_inch(esc('L')) == Approx(120));
    CHECK(dots_per_inch(esc('Y')) == Approx(120));
    CHECK(dots_per_inch(esc('Z')) == Approx(240));
    CHECK(dots_per_inch(esc('?', {'K', 5}) + esc('K')) == Approx(72));
}

TEST_CASE("the top bit is the top pin, and at high speed a pin rests between dots") {
    CHECK(first_pattern(esc('L', {3, 0, 0x80, 0x81, 0x81})).columns == Columns{1, 129, 129});
    CHECK(first_pattern(esc('Y', {3, 0, 0x80, 0x81, 0x81})).columns == Columns{1, 128, 1});
    CHECK(first_pattern(esc('^', {0, 1, 0, 0x80, 0x80})).columns == Columns{257});
}

TEST_CASE("graphics stop at the margin, and blank ones leave no page") {
    const Paper paper = paper_of(esc('K', {0, 2}) + Bytes(512, 1));
    const Strike last = paper.pages[0].strikes.back();
    CHECK(last.x.points() + last.width.points() == Approx(8 * 72));
    CHECK(last.y.points() == 0);
    CHECK(paper_of(esc('K', {2, 0, 0, 0})).pages.empty());
}

TEST_CASE("24-pin graphics keep their height, and their bands meet") {
    const Bytes band = esc('*', {39, 1, 0, 0x80, 0, 1}) + "\n";
    const Page page = paper_of(esc('3', {24}) + band + band).pages[0];
    const Pattern& pattern = page.patterns[0];
    CHECK((std::bit_width(pattern.columns[0]) - 1) * pattern.down.points() ==
          Approx(23 * 72.0 / 180).epsilon(0.03));
    CHECK(page.strikes[1].y.points() == Approx(24 * 72.0 / 180).epsilon(0.02));
}

TEST_CASE("later printers' codes are skipped at their true length") {
    const Bytes raster = {10, 10, 2, 12, 0}; // Two rows of twelve dots, so four bytes.
    for (const Bytes& code :
         {esc('X', {'a', 'b', 'c'}), esc('c', {'a', 0}), esc('(', {'B', 3, 0}) + "abc",
          esc('[', {'@', 4, 0}) + "abcd", esc('*', {72, 1, 0}) + "abcdef",
          esc('*', {31, 2, 0}) + "ab", esc('.', {0}) + raster + "abcd",
          esc('.', {1}) + raster + "\0a\xFEz"s,
          esc('.', {2}) + raster + "\xE4\x22\xE3z\x31\x02zz\x52zz\x80\xE3",
          esc('(', {'R', 8, 0, 0}) + "REMOTE1PM\2\0ab\x1B\0\0\0"s,
          esc('x', {1}) + esc('&', {0, 'a', 'b', 0, 1, 0}) + "abc\0\2\0abcdef"s}) {
        CAPTURE(code);
        CHECK(text_of("<" + code + ">") == "<>\n");
    }
}

TEST_CASE("another line end is one only outside a code") {
    CHECK(text_of("A\rB", {.line_end = LineEnd::Cr}) == "A\nB\n");
    const Paper paper = paper_of(esc('K', {1, 0, 155}) + "\x9BZ", {.line_end = LineEnd::Atari});
    CHECK(paper_text(paper) == "\nZ\n");
    CHECK(paper.pages[0].patterns[0].columns == Columns{0b11011001});
}

} // namespace fanfold::test
