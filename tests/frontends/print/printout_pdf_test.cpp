#include "engine/base/code_page.hpp"
#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/printout/printed_pdf.hpp"
#include "frontends/common/paper/printout_pdf.hpp"
#include "tests/support/pdf_reading.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

using namespace std::string_literals;

Bytes printed_pdf(ByteView bytes, const PrinterSetup& setup = {}) {
    Printer printer(setup);
    printer.send(bytes);
    display::Fonts fonts;
    return paper::pdf_writer(fonts)(printer.paper());
}

/// Poppler repairs a damaged file, but says so.
std::string text_in(ByteView pdf, const std::string& option = "-raw") {
    const Outcome outcome = run({"pdftotext", option, "-", "-"}, pdf);
    CHECK(outcome.err == "");
    return outcome.out;
}

Bytes every_byte() {
    Bytes bytes;
    for (int byte = 0; byte < 256; ++byte) {
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

/// A form of one inch keeps a picture of it small.
const Bytes short_form = "\033C\0\1"s;

/// At 720 dots an inch. Distances are in points from the first column and the top pin.
bool is_inked(const Matrix<int>& picture, double x, double y) {
    return picture[{static_cast<int>((18.3 + x) * 10), static_cast<int>((3 + y) * 10)}] < 128;
}

TEST_CASE("an empty paper is one blank page") {
    for (const Stock stock : {Stock::Letter, Stock::A4, Stock::Roll, Stock::Silver}) {
        CHECK(text_in(printed_pdf("", {stock})) == "\f");
    }
    CHECK(std::ranges::min(pdf_picture(printed_pdf(""), 1, 36).values()) == 255);
}

TEST_CASE("every column of nine pins fires its own pins, and none is text") {
    Bytes columns;
    for (const char byte : every_byte()) {
        columns += {byte, static_cast<char>(byte << 7)};
    }
    const Bytes pdf = printed_pdf(short_form + "\033^\0\0\1"s + columns);
    CHECK(text_in(pdf) == "\f");
    const Matrix<int> picture = pdf_picture(pdf, 1, 720);
    for (int column = 0; column < 256; ++column) {
        int fired = 0;
        for (int pin = 0; pin < 9; ++pin) {
            fired = fired * 2 + (is_inked(picture, column * 1.2, pin) ? 1 : 0);
        }
        CHECK(fired == column * 2 + column % 2);
    }
}

TEST_CASE("the last of 24 pins is 23/180 of an inch below the first") {
    const Matrix<int> picture =
        pdf_picture(printed_pdf(short_form + "\033* \2\0\x80\0\0\0\0\1"s), 1, 720);
    CHECK(is_inked(picture, 0, 0));
    CHECK_FALSE(is_inked(picture, 0, 9.1));
    CHECK_FALSE(is_inked(picture, 1.2, 0));
    CHECK(is_inked(picture, 1.2, 9.1));
}

TEST_CASE("a character that is defined again has each design where it was used") {
    // More designs than a font has codes. The first column of each counts the designs.
    Bytes bytes = short_form + "\033%1\033A\x09";
    for (int design = 0; design < 300; ++design) {
        bytes += "\033&\0aa\x8B"s + static_cast<char>(design) + Bytes(9, 0) +
                 static_cast<char>(1 + design / 256) + (design % 60 == 59 ? "a\r\n" : "a");
    }
    const Bytes pdf = printed_pdf(bytes);
    CHECK(std::ranges::count(text_in(pdf), 'a') == 300);
    const Matrix<int> picture = pdf_picture(pdf, 1, 720);
    for (int design = 0; design < 300; ++design) {
        const int row = design / 60;
        int fired = 0;
        for (int pin = 0; pin < 8; ++pin) {
            fired = fired * 2 + (is_inked(picture, design % 60 * 7.2, row * 9 + pin) ? 1 : 0);
        }
        CHECK(fired == design % 256);
    }
}

TEST_CASE("every character of both printers can be searched for") {
    for (const Bytes& line : {every_byte().substr('!', 70), every_byte().substr(128, 80)}) {
        CHECK(text_in(printed_pdf(line)) == decode(CodePage::Ibm437, line) + "\n\f");
    }
    // Two of the ZX81's greys are past U+FFFF.
    CHECK(text_in(printed_pdf("\x08\x09\x0A\x26", {Stock::Silver})) ==
          "\u2592\U0001FB8F\U0001FB8EA\n\f");
}

TEST_CASE("overstrikes, graphics and wide type leave the lines whole, on any stationery") {
    const Bytes bytes = "\016A WIDE HEADING\r\nfirst line\r_____ XXXX\r\nO\b/K\b_ then\r\n"
                        "\033K\3\0abc\r\nlast\033j\x6C\rXXXX"s;
    for (const Stationery look : {Stationery::Plain, Stationery::GreenBar}) {
        const Bytes pdf = printed_pdf(bytes, {.stationery = look});
        for (const char* option : {"-raw", "-layout", "-nodiag"}) {
            std::vector<std::string> lines = split_lines(text_in(pdf, option));
            std::erase_if(lines, [](const std::string& line) { return line.size() < 2; });
            CHECK(join(lines, "|") == "A WIDE HEADING|first line|OK then|last");
        }
    }
}

TEST_CASE("a character or a column of pins takes little more than a byte") {
    Random random(1);
    Bytes text;
    Bytes graphics;
    for (int line = 0; line < 1000; ++line) {
        text += "The quick brown fox jumps over the lazy dog, and the dog takes no notice.\r\n";
        graphics += "\033K\xE0\1";
        for (int column = 0; column < 480; ++column) {
            graphics += static_cast<char>(random.below(256));
        }
        graphics += "\r\n";
    }
    CHECK(printed_pdf(text).size() < text.size() * 3 / 2);
    CHECK(printed_pdf(graphics).size() < graphics.size() * 3 / 2);
}

TEST_CASE("the printer's bytes are stored as the saved PDFs have them") {
    for (const char* name : {"saved/printout.pdf", "saved/silver.pdf"}) {
        const Bytes saved = slurp(data_path(name));
        const Bytes bare =
            saved.substr(0, saved.rfind("\n%Fanfold")) + saved.substr(saved.rfind("\nstartxref"));
        CHECK(PrinterComments().added_to(bare, printer_in_pdf(saved).value()) == saved);
    }
}

TEST_CASE("a PDF gives back every byte that it carries, and can still be read") {
    Printer printer;
    printer.send("\033K\0\1"s + every_byte() + "\r\nword");
    const Bytes pdf = PrinterComments().added_to(printed_pdf(printer.received()), printer);
    CHECK(printer_in_pdf(pdf).value().received() == printer.received());
    CHECK(text_in(pdf) == "word\n\f");
}

} // namespace
TEST_CASE("a PDF that is made again after each line is the one that is made at once") {
    display::Fonts fonts;
    const auto growing = paper::pdf_writer(fonts);
    Printer printer;
    for (const Bytes& more :
         {"ONE\r\n"s, "\f\fTWO"s, "\x18"s, "\033K\1\0x\f"s, "\033ETHREE\r\n"s, "\fFOUR"s}) {
        printer.send(more);
        CHECK(growing(printer.paper()) == printed_pdf(printer.received()));
    }
    Printer other;
    other.send("A\fB\fC\fD\fE\fF");
    CHECK(growing(other.paper()) == printed_pdf(other.received()));
}

TEST_CASE("a PDF gives back its printer's bytes and switches, with or without graphics") {
    const PrinterSetup setup{.model = PrinterModel::Ibm, .upper_half = std::u32string(128, U'ø')};
    Printer printer(setup);
    PrinterComments kept;
    const Bytes blank_pass = "\033K\xE0\1"s + Bytes(480, '\0') + '\r';
    for (const Bytes& each : {"TEXT\r\n"s, blank_pass, "\033K\1\0x\r\n"s}) {
        for (int count = 0; count < 300; ++count) {
            printer.send(each);
        }
        const Bytes pdf = kept.added_to(printed_pdf("A"), printer);
        CHECK(bytes_in_pdf(pdf)->bytes == printer.received());
        CHECK(bytes_in_pdf(pdf)->setup == setup);
        CHECK(has(text_in(pdf), "A"));
        CHECK_THROWS(bytes_in_pdf(Bytes(pdf).erase(pdf.rfind("\nstartxref") - 2, 2)));
    }
    CHECK(kept.added_to("", printer).size() < printer.received().size() / 10);
}

} // namespace fanfold::test
