#include "engine/programs/crossword/computer.hpp"

#include "engine/base/unicode.hpp"

#include <fmt/core.h>

namespace fanfold::crossword {
namespace {

using zx81::Report;

/// Where the first square is on the screen.
constexpr Point corner{8, 2};
/// BASIC in SLOW mode is seen to draw. This is a fraction of its real time.
constexpr Milliseconds time_per_stroke{15};

} // namespace

Computer::Computer(Host& host, bool strict, std::optional<ProgramListing::Range>& lines)
    : zx81::Console(host), host_(host), strict_(strict), lines_(lines) {
    editing_keys_repeat = !strict;
}

void Computer::reach(int first, int last) {
    lines_ = {first, last};
    if (host_.debugger().is_paused()) {
        host_.show(screen());
        host_.debugger().wait_for_step();
    }
}

void Computer::clear_prompts() {
    reach(1300, 1340);
    clear_rows(prompt_row, bottom_row);
}

void Computer::stop_if_strict(Report::Code code, int line) const {
    if (strict_) {
        throw Report{code, line};
    }
}

void Computer::print_reference(int row, std::string_view reference, int line) {
    if (!print_at(row, 0, reference)) {
        stop_if_strict(Report::ScreenFull, line);
    }
}

char32_t Computer::key(int line) {
    const char32_t pressed = wait_key();
    if (is_break(pressed)) {
        stop_if_strict(Report::Break, line);
    }
    return pressed;
}

char32_t Computer::choose(std::u32string_view keys, int line) {
    while (true) {
        if (const char32_t pressed = key(line); keys.find(pressed) != keys.npos) {
            return pressed;
        }
    }
}

void Computer::draw_diagram(int side) {
    reach(50, 210);
    const int top = corner.y - 1;
    const int left = corner.x - 1;
    print_at(top, left, fmt::format("▗{:▄<{}}▖", "", side));
    print_at(corner.y + side, left, fmt::format("▝{:▀<{}}▘", "", side));
    for (int index = 0; index < side; ++index) {
        print_at(corner.y + index, left - 1, to_utf8(row_labels[index]) + "▐");
        print_at(corner.y + index, corner.x + side, "▌");
        print_at(top - 1, corner.x + index, to_utf8(column_labels[index]));
        work_for(time_per_stroke);
    }
}

void Computer::draw_square(const Squares& grid, Point at) {
    print_at(corner.y + at.y, corner.x + at.x,
             grid[at].is_white() ? padded(grid[at].answer, 1) : "█");
}

void Computer::draw_row(const Squares& grid, int row) {
    for (int column = 0; column < grid.width(); ++column) {
        draw_square(grid, {column, row});
    }
    work_for(time_per_stroke);
}

std::string padded(std::string_view text, std::size_t length) {
    std::u32string characters = to_utf32(text);
    characters.resize(length, ' ');
    return to_utf8(characters);
}

} // namespace fanfold::crossword
