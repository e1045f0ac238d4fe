#include "engine/programs/crypsrch/title_page.hpp"

#include "engine/devices/buttons.hpp"

#include <fmt/format.h>

#include <array>

namespace fanfold::crypsrch {
namespace {

constexpr Style frame{dos::LightCyan, dos::Blue};
constexpr Style title_style{dos::White, dos::Blue};
constexpr Style quiet{dos::Grey, dos::Blue};
constexpr Style name_style{dos::Yellow, dos::Blue};

struct Line {
    std::string_view text;
    Style style = quiet;
};

} // namespace

void show_title_page(dos::Console& console, std::string_view version) {
    const auto lines = std::to_array<Line>({
        {""},
        {"▄▀▀▀ █▀▀▄ █   █ █▀▀▄ ▀▀█▀▀    ▄▀▀▄    ▄▀▀▀ █▀▀▀ ▄▀▀▄ █▀▀▄ ▄▀▀▀ █  █", name_style},
        {"█    █▄▄▀  ▀▄▀  █▄▄▀   █   ▄▄ █  █ ▄▄ ▀▄▄  █▄▄  █▄▄█ █▄▄▀ █    █▄▄█", name_style},
        {"█    █ ▀▄   █   █      █      █  █       █ █    █  █ █ ▀▄ █    █  █", name_style},
        {" ▀▀▀ ▀  ▀   ▀   ▀      ▀       ▀▀     ▀▀▀  ▀▀▀▀ ▀  ▀ ▀  ▀  ▀▀▀ ▀  ▀", name_style},
        {"CRYPT-O-SEARCH 3.0, the word search puzzle generator", title_style},
        {version, frame},
        {""},
        {"Original program by Castle Oaks Computer Services, 1989-1993"},
        {"This is an independent port."},
        {""},
        {"Up to 40 columns by 40 lines, and up to 100 words.", title_style},
        {"Set your printer on-line, with the paper at top-of-form.", title_style},
        {""},
        {"Ctrl-S pauses the display.  Ctrl-P copies it to the printer."},
        {"Press R now to Re-seed, and so repeat an earlier puzzle."},
        {""},
    });
    const auto framed = [&console](std::string_view left, const std::string& inside, Style style,
                                   std::string_view right) {
        console.print("  ");
        console.print(left, frame);
        console.print(inside, style);
        console.print_line(right, frame);
    };

    console.print("\n\n");
    framed("╔", fmt::format("{:═^74}", ""), frame, "╗");
    for (const Line& line : lines) {
        framed("║", fmt::format("{:^74}", line.text), line.style, "║");
    }
    framed("╚", fmt::format("{:═^74}", ""), frame, "╝");
    console.print(fmt::format("\n{:>52} ", "PRESS ANY KEY TO CONTINUE"), {dos::White, dos::Black});
    offer_text(console.screen(), "Press R now to Re-seed,", U"R");
    offer_anywhere(console.screen(), ' ');
}

} // namespace fanfold::crypsrch
