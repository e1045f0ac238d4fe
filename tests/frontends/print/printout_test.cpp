#include "engine/base/code_page.hpp"
#include "engine/base/text.hpp"
#include "engine/programs/spooler.hpp"
#include "frontends/cli/desktop_environment.hpp"
#include "frontends/common/paper/pins.hpp"
#include "frontends/print/printout.hpp"
#include "frontends/system/environment/host_outputs.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/process.hpp"

#include <doctest/doctest.h>

#include <filesystem>
#include <set>

namespace fanfold::test {
namespace {

using namespace print;
using paper::has_pins;
using paper::pins_of;
using paper::positions_per_cell;

std::string save_printout(const std::string& path, const Printer& printer) {
    return write_document(path, printout_files(path, printer, export_pages));
}

Printer printed(ByteView bytes, const PrinterSetup& setup = {}) {
    Printer printer(setup);
    printer.send(bytes);
    return printer;
}

/// The dark pixels in the first character cell, as poppler draws it.
std::size_t ink_of(ByteView bytes) {
    const TempFolder folder;
    save_printout(folder / "a.pdf", printed(bytes));
    const std::string grey = run({"pdftoppm", "-gray", "-r", "720", "-x", "180", "-W", "72", "-H",
                                  "120", folder / "a.pdf"})
                                 .out;
    return std::ranges::count(grey, '\0');
}

} // namespace

TEST_CASE("a PDF has the paper's size and searchable text, in a few KB a page") {
    const TempFolder folder;
    std::string page;
    for (int line = 0; line < 60; ++line) {
        page +=
            "The quick brown fox jumps over the lazy dog: PACK MY BOX with 0123456789 jugs.\r\n";
    }
    save_printout(folder / "a.pdf", printed(page + "\fCaf\x82 w\b_o\b_r\b_d\b_", {Stock::A4}));
    const std::string info = run({"pdfinfo", folder / "a.pdf"}).out;
    CHECK(has(info, "(A4)"));
    CHECK(has(info, "Pages:           2"));
    const std::string text = run({"pdftotext", folder / "a.pdf", "-"}).out;
    CHECK(has(text, "PACK MY BOX with 0123456789 jugs."));
    CHECK(has(text, "Café word"));
    CHECK(slurp(folder / "a.pdf").size() < 50 * kibibyte);
}

TEST_CASE("an overstrike leaves both characters' ink") {
    const std::size_t one = ink_of("/");
    CHECK(one > 500);
    CHECK(ink_of("/\b\\") > one * 3 / 2);
}

TEST_CASE("the same paper gives the same bytes, and each PNG or SVG page its own file") {
    const TempFolder folder;
    const Printer printer = printed("one\ftwo");
    for (const std::string extension : {".pdf", ".png"}) {
        save_printout(folder / "a" + extension, printer);
        save_printout(folder / "b" + extension, printer);
        CHECK(slurp(folder / "a" + extension) == slurp(folder / "b" + extension));
    }
    CHECK(save_printout(folder / "a.svg", printer) == folder / "a.svg to a-2.svg");
    CHECK(has(slurp(folder / "a-2.svg"), "width=\"612pt\""));
}

TEST_CASE("the draft type keeps the FX's rule that neighbouring half positions never both print") {
    std::set<std::vector<int>> shapes;
    for (char32_t c = '!'; c <= '~'; ++c) {
        const std::vector<Point> pins = pins_of(c);
        std::vector<int> shape;
        for (const Point pin : pins) {
            CHECK(Size{positions_per_cell, 9}.contains(pin));
            CHECK(std::ranges::count(pins, pin + Point{1, 0}) == 0);
            shape.push_back(pin.y * positions_per_cell + pin.x);
        }
        shapes.insert(shape);
    }
    CHECK(shapes.size() == 94);
}

TEST_CASE("the printer has type for every character of code page 437") {
    std::string missing;
    for (int byte = ' '; byte < 0xFF; ++byte) {
        if (byte != 0x7F && !has_pins(decode(CodePage::Ibm437, byte))) {
            missing += decode(CodePage::Ibm437, Bytes(1, static_cast<char>(byte)));
        }
    }
    CHECK(missing == "");
}

TEST_CASE("an accent takes the place of an i's dot, in Cyrillic too") {
    CHECK(std::ranges::equal(pins_of(U'\u0457'), pins_of(U'\u00EF')));
}

TEST_CASE("the printer has type for every international set") {
    for (char country = 0; country <= 12; ++country) {
        const Printer printer = printed(Bytes("\033R") + country + "#$@[\\]^`{|}~");
        for (const Strike& strike : printer.paper().pages.at(0).strikes) {
            CHECK(has_pins(strike.glyph));
        }
    }
}

TEST_CASE(
    "a printer file that fails is refused at the start, or replaced by one on the disk later") {
    const TempFolder folder;
    const Environment environment = cli::desktop_environment(folder.path());
    const Printer printer = printed("kept");
    std::string told;
    const auto notify = [&told](std::string_view message) { told += message; };
    CHECK(has(error_from([&] { Spooler(printer, folder / "no/a.pdf", environment, notify); }),
              "its folder does not exist"));

    std::filesystem::create_symlink("/dev/full", folder / "full.pdf");
    Spooler spooler(printer, folder / "full.pdf", environment, notify);
    spooler.save();
    CHECK(spooler.has_failed());
    CHECK(has(told, "the disk is full"));
    CHECK(has(told, folder / "printout1.pdf"));
    CHECK(has(run({"pdftotext", folder / "printout1.pdf", "-"}).out, "kept"));
}

} // namespace fanfold::test
