// What it costs to save a printout after one more line, with more and more already printed.

#include "engine/base/random.hpp"
#include "engine/formats/printout/page_files.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/common/paper/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace fanfold {
namespace {

Bytes page_of_graphics(Random& random) {
    constexpr int passes = 90;
    constexpr int columns = 480;
    Bytes page;
    for (int pass = 0; pass < passes; ++pass) {
        page += "\033K\xE0\1";
        for (int column = 0; column < columns; ++column) {
            page += static_cast<char>(random.below(256));
        }
        page += "\r\033J\30";
    }
    return page + '\f';
}

double milliseconds_for_a_line(Printer& printer, const PageExporter& exporter) {
    PrinterComments kept;
    std::array<double, 5> times{};
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        printer.send("ONE MORE LINE\r\n");
        printout_files("a.pdf", printer, exporter, &kept);
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                   .count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace
} // namespace fanfold

int main() {
    using namespace fanfold;
    display::Fonts fonts;
    const PageExporter exporter = paper::page_exporter(fonts, {}, 0);
    Random random(1);
    Printer printer;
    int pages = 0;
    for (const int wanted : {0, 1, 15, 50}) {
        for (; pages < wanted; ++pages) {
            printer.send(page_of_graphics(random));
        }
        fmt::print("One more line after {:2} pages of graphics: {:.1f} ms\n", pages,
                   milliseconds_for_a_line(printer, exporter));
    }
}
