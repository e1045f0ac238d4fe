#include "engine/base/text.hpp"
#include "engine/formats/printout/reprint.hpp"

#include <doctest/doctest.h>

// Expected values are from the sources that roms_notes/printers.md names.
namespace fanfold::test {
namespace {

using namespace std::string_literals;
using enum PrinterModel;

Paper printed_by(PrinterModel model, const Bytes& bytes) {
    return printout::reprint(bytes, {.model = model}).printer.paper();
}

std::string text_by(PrinterModel model, const Bytes& bytes) {
    return paper_text(printed_by(model, bytes));
}

Strike last_strike(PrinterModel model, const Bytes& bytes) {
    return printed_by(model, bytes).pages.back().strikes.back();
}

bool advises(PrinterModel model, const Bytes& bytes, std::string_view words) {
    return join(printout::reprint(bytes, {.model = model}).notices, "\n").find(words) !=
           Bytes::npos;
}

} // namespace

TEST_CASE("CAN takes back the line so far, and DEL its last character") {
    CHECK(text_by(Epson, "ONE\r\nWRONG\x18TWO\r\n") == "ONE\nTWO\n");
    CHECK(text_by(Epson, "CAR \x7F\x7FT\r\n") == "CAT\n");
    CHECK(text_by(Epson, "A\r\x7F\x18\nB\b\x18") == "A\nB\n");
    CHECK(printed_by(Epson, "A\f\fB\x18").pages.size() == 1);
    CHECK(last_strike(Epson, "\033EA\x18"
                             "B")
              .style == type_style::emphasized);
    CHECK(text_by(Ibm, "AB\x7F\r\nC\x18") == "AB\n");

    Printer printer;
    printer.send("A\r\nBC");
    CHECK(printer.paper().buffered == 2);
    printer.flush();
    printer.send("\x18");
    CHECK(paper_text(printer.paper()) == "A\nBC\n");
}

TEST_CASE("IBM's codes") {
    CHECK(text_by(Ibm, "\033:SPACE\r\n") == "SPACE\n");
    CHECK(last_strike(Ibm, "\033:A").width.count == 720 / 12);
    CHECK(last_strike(Ibm, "\033:\022A").width.count == 720 / 10);
    CHECK(text_by(Ibm, "\033^\3\033\\\2\0\x18Z\4"s) == "♥↑Z♦\n");
    CHECK(text_by(Ibm, "\0337\3A\x8D\x8A"
                       "B") == "A\nB\n");
    CHECK(last_strike(Ibm, "\033A\30\nA").y.count == 36);
    CHECK(last_strike(Ibm, "\033A\30\0332\nA").y.count == 72);
    CHECK(text_by(Ibm, "\0335\1A\rB\0335\0\r C\n"s) == "A\nBC\n");
    CHECK(text_by(Ibm, "\033D\5\0\tA\r\n\033R\tB"s) == "    A\n        B\n");
    CHECK(text_by(Ibm, "\033X\3\6ABCDE") == "  ABCD\n  E\n");
    CHECK(text_by(Ibm, "A\n\033] B") == "AB\n");
    CHECK(text_by(Ibm, "A\n\0334B") == "A\n\fB\n");
    CHECK(last_strike(Ibm, "\033d\170\0A"s).x.count == 720);
    CHECK(last_strike(Ibm, "\033K\1\0\xFF"s).is_graphics());
    CHECK(text_by(Ibm, "\033=\2\0XYA\033_\1B"s) == "AB\n");
}

TEST_CASE("the Atari 820 has 40 columns, and a space for every control") {
    CHECK(text_by(Atari820, Bytes(41, 'A') + '\233') == Bytes(40, 'A') + "\nA\n");
    CHECK(text_by(Atari820, "A\bB\033E\xC1\233") == "A B EA\n");
}

TEST_CASE("the Atari 825's codes") {
    CHECK(last_strike(Atari825, "\033\016A").width.count == 144);
    CHECK(last_strike(Atari825, "\033\016A\033\017B").width.count == 72);
    CHECK(last_strike(Atari825, "\033\016A\233B").width.count == 72);
    CHECK(last_strike(Atari825, "\017A").style == type_style::underline);
    CHECK(last_strike(Atari825, "\017\016A").style == 0);
    CHECK(text_by(Atari825, "\033\024" + Bytes(133, 'A')) == Bytes(132, 'A') + "\nA\n");
    CHECK((last_strike(Atari825, "\033\021A").style & type_style::proportional) != 0);
    CHECK(text_by(Atari825, "O\b\12/\233") == "Ø\n");
    CHECK(last_strike(Atari825, "\033\5A").x.count == 720 * 5 / 100);
    CHECK(last_strike(Atari825, "\233\233\033\n\033\034A").y.count == 36 + 18);
    CHECK(last_strike(Atari825, "\233\033\036A").y.count == 18);
}

TEST_CASE("the Atari 1025's codes") {
    CHECK(text_by(Atari1025, "\033LWORD\233A\233") == "WORD\nA\n");
    const Bytes margin(8, ' ');
    CHECK(text_by(Atari1025, "\033S" + Bytes(65, 'A')) ==
          margin + Bytes(64, 'A') + '\n' + margin + "A\n");
    CHECK(last_strike(Atari1025, "\033\016A\233B").width.count == 144);
    CHECK(last_strike(Atari1025, "A\033\016B").width.count == 72);
    CHECK(last_strike(Atari1025, "\0338\233A").y.count == 27);
    CHECK(text_by(Atari1025, "A{\033\027{\n\2\033\030{B\233") == "A ÄüÑ B\n");
    CHECK(text_by(Atari1025, "\033\027\2\nB\n") == "Ñ\nB\n");
}

TEST_CASE("a code that looks like another printer's is quoted, with the option") {
    for (const Bytes code :
         {"\033:SPACE", "\033^\3 HEART", "\033A\30\0332", "\0335\1", "\033X\3\100A", "\033RAB"}) {
        CHECK_MESSAGE(advises(Epson, code, "--printer-model ibm"), code);
    }
    CHECK(advises(Epson, "\033:SPACE", R"(byte 0: "ESC : S P A" looks wrong for the Epson)"));
    CHECK(advises(Epson, "\033LWORD\233", "--printer-model atari-1025"));
    CHECK(advises(Epson, "\033SWORD\233", "--printer-model atari-1025"));
    CHECK(advises(Epson, "\033\016A\033\017\233", "--printer-model atari-825"));
    CHECK(advises(Ibm, "\033@A", "--printer-model epson"));
    CHECK(advises(Ibm, "\0335AB", "--printer-model epson"));
    CHECK(advises(Atari825, "\033EA", "--printer-model epson"));
    CHECK(advises(Atari820, "\033EA", "--printer-model"));
    CHECK_FALSE(advises(Epson, "\033:\0\0\0\033A\10A\n\0332\033S\1\0335\033L\1\0A"s, "model"));
    CHECK_FALSE(advises(Ibm, "\033:\033E\033A\14\0332A\r\n", "model"));
}

TEST_CASE("a stream with its top bits set is pointed out, and --seven-bit reads it") {
    const Bytes stream = "\x9B\xC5\xC8\xC9\x9B\xC6\x8D\x8A\xC1\xA0\xC2\x8D\x8A";
    CHECK(advises(Epson, stream, "--seven-bit"));
    CHECK_FALSE(advises(Epson, stream, "155"));
    CHECK_FALSE(advises(Epson, "\xC9\xCD\xCD\xCD\xBB\r\n", "seven"));
    const printout::Reprint read = printout::reprint(stream, {.is_seven_bit = true});
    CHECK(paper_text(read.printer.paper()) == "HI\nA B\n");
    CHECK(read.notices.empty());
    const PrinterSetup russian{.upper_half = std::u32string(128, U'Ж')};
    CHECK(printout::reprint(Bytes(40, '\xE0') + "\x8D\x8A", russian).notices.empty());
}

TEST_CASE("a port's text is put into the characters that the printer has") {
    CHECK(printer_text("é┌─│█", {.model = Atari825}) == "e+-|#");
    CHECK(printer_text("ãé", {.upper_half = U"ã" + std::u32string(127, U'x')}) == "\x80"
                                                                                  "e");
}

} // namespace fanfold::test
