#include "engine/base/zx81_codes.hpp"
#include "engine/devices/memory_disk.hpp"
#include "frontends/common/desk/paper_picture.hpp"
#include "frontends/common/frame/layout.hpp"
#include "frontends/terminal/text_paper.hpp"

#include <doctest/doctest.h>

#include <algorithm>

namespace fanfold::test {
namespace {

using namespace std::string_literals;

struct PaperOnDesk {
    explicit PaperOnDesk(Stock stock = Stock::Letter) : printer({.stock = stock}) {}

    void print(ByteView bytes) {
        printer.send(bytes);
        view.feed.skip_to_end();
    }
    display::Image picture(Size size) {
        display::Image frame(size);
        desk::draw_paper(frame, {0, 0, size.width, size.height}, view, fonts);
        return frame;
    }
    std::u32string terminal_row(int y) const {
        ansi::Picture picture{Matrix<ansi::ColouredCell>({86, 12})};
        terminal::draw_paper(picture, {0, 0, 86, 12}, view);
        std::u32string row;
        for (const ansi::ColouredCell& cell : picture.cells.row(y).subspan(3, 4)) {
            row += cell.glyph;
        }
        return row;
    }

    Environment environment;
    Printer printer;
    desk::PaperView view{printer, environment, false};
    display::Fonts fonts;
};

int dark_pixels(const display::Image& image, Rect area) {
    int count = 0;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (const Rgb pixel : image.row(y).subspan(area.x, area.width)) {
            count += (pixel & 0xFF) < 128 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

TEST_CASE_FIXTURE(PaperOnDesk, "machine and paper each get 7 pixels a column, in front or not") {
    const Screen screen(host_page::mode);
    for (const Size size : {Size{1280, 800}, Size{1920, 1080}, Size{900, 1400}}) {
        const frame::Layout printing({.screen = screen, .paper = &view}, {size});
        CHECK(printing.monitor.width >= 80 * 7);
        CHECK(printing.paper.width >= 95 * 7);
        CHECK(frame::Layout({.screen = screen, .paper = &view, .paper_is_in_front = true},
                            {size}) == printing);
    }
}

TEST_CASE_FIXTURE(PaperOnDesk, "the first line is at the top, and is there again once ejected") {
    constexpr Size size{665, 400};
    constexpr Rect first_cells{52, 26, 28, 10};
    constexpr Rect under_them{52, 40, 560, 340};
    print("MMMM\r");
    CHECK(dark_pixels(picture(size), first_cells) > 40);
    CHECK(dark_pixels(picture(size), under_them) > 0); // The carriage.

    printer.send("\f");
    double furthest = 0;
    while (view.feed.is_printing()) {
        view.feed.advance(Milliseconds(16));
        furthest = std::max(furthest, view.position());
    }
    CHECK(furthest == 11 * 72);
    CHECK(view.feed.head().y == 11 * 72);
    CHECK(dark_pixels(picture(size), first_cells) > 40);
    CHECK(dark_pixels(picture(size), under_them) == 0);
}

TEST_CASE("the silver roll fills its picture, and the printer comes down it to the bottom") {
    PaperOnDesk silver(Stock::Silver);
    // A point is two pixels. The paper's left margin is bare, except where the printer covers it.
    const auto covered = [&](int top, int height) {
        return dark_pixels(silver.picture({640, 400}), {50, top, 1, height});
    };
    const Bytes blank_row(1, static_cast<char>(zx81::newline));
    silver.print(zx81::encode("A") + blank_row);
    CHECK(covered(24, 40) == 0);
    CHECK(covered(72, 70) == 70);
    CHECK(covered(170, 230) == 0);
    for (int row = 0; row < 40; ++row) {
        silver.print(zx81::encode("A") + blank_row);
    }
    CHECK(covered(0, 320) == 0);
    CHECK(covered(330, 70) == 70);
}

TEST_CASE_FIXTURE(PaperOnDesk, "the screen shows graphics, and more ink for heavier type") {
    print("M\r\n\033EM\033F\r\n\033K\6\0\xFF\xFF\xFF\xFF\xFF\xFF\f"s);
    // Four pixels to the point, and the first column at 54 points.
    const display::Image frame = picture({2755, 600});
    const auto ink_on = [&](int line) {
        return dark_pixels(frame, {216, 100 + line * 48, 34, 44});
    };
    CHECK(ink_on(0) > 200);
    CHECK(ink_on(1) > ink_on(0) * 5 / 4);
    CHECK(ink_on(2) > 29 * 32 * 3 / 4);
}

TEST_CASE_FIXTURE(PaperOnDesk, "the terminal loses no close line, and shows graphics as Braille") {
    print("\0333\5one\ntwo\nsix\0332\n\033K\6\0\xFF\xFF\xFF\xFF\xFF\xFF"s);
    CHECK(terminal_row(2).starts_with(U"one"));
    CHECK(terminal_row(3) == U"two ");
    CHECK(terminal_row(4) == U"six ");
    CHECK(terminal_row(5) == U"⣶   ");
}

} // namespace fanfold::test
