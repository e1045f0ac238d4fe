#include "frontends/common/desk/paper_picture.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <iostream>
#include <iterator>

// Prints the stream on standard input as the window would show it, and writes a PPM picture for
// each 40 ms. No clock is read, so every run gives the same film. tools/make-picture runs it.
namespace {

using namespace fanfold;

constexpr Milliseconds frame_time{40};
constexpr Rect view_area{0, 0, 640, 480};

void write_ppm(const display::Image& frame) {
    std::string bytes = fmt::format("P6 {} {} 255\n", frame.width(), frame.height());
    for (const Rgb pixel : frame.values()) {
        for (const int shift : {16, 8, 0}) {
            bytes += static_cast<char>(pixel >> shift);
        }
    }
    std::cout << bytes;
}

} // namespace

int main() try {
    Printer printer;
    const Environment none;
    desk::PaperView view(printer, none, false);
    view.green_bars = true;
    view.obey({'+'});
    view.obey({'+'});
    printer.send(Bytes(std::istreambuf_iterator<char>(std::cin), {}));

    display::Fonts fonts;
    display::Image frame(view_area.size());
    while (view.feed.is_printing()) {
        view.feed.advance(frame_time);
        desk::draw_paper(frame, view_area, view, fonts);
        write_ppm(frame);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "film: %s\n", error.what());
    return 1;
}
