#include "engine/programs/crossword/computer.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/devices/buttons.hpp"

#include <fmt/core.h>

namespace fanfold::crossword {
namespace {

using zx81::Report;

/// Where the first square is on the screen.
constexpr Point corner{8, 2};
/// BASIC in SLOW mode is seen to draw. This is a fraction of its real time.
constexpr Milliseconds time_per_stroke{15};

/// Finds such as "1 - SOLVE A PUZZLE?" and "A = ANSWER", each of which ends where the next begins.
void offer_choices(Screen& screen, std::u32string_view keys) {
    for (int y = 0; y < screen.size().height; ++y) {
        const std::u32string row = U' ' + to_utf32(trim_right(screen.row_text(y)));
        for (int end = static_cast<int>(row.size()), x = end - 4; x > 0; --x) {
            const std::u32string after = row.substr(x + 1, 3);
            if (row[x - 1] == ' ' && keys.find(row[x]) != keys.npos &&
                (after == U" - " || after == U" = ")) {
                screen.buttons.push_back({{x - 1, y, end - x, 1}, {row[x]}});
                end = x - 1;
            }
        }
    }
    offer_letters(screen, to_utf8(keys.substr(0, 2)));
}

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
    offer_choices(screen(), keys);
    for (const std::vector<Screen::Button> offered = screen().buttons;;
         screen().buttons = offered) {
        if (const char32_t pressed = key(line); keys.find(pressed) != keys.npos) {
            return pressed;
        }
    }
}

void Computer::offer_squares(int side, bool with_line) {
    for (const Point at : places_in({side, side})) {
        screen().buttons.push_back(
            {{corner.x + at.x, corner.y + at.y, 1, 1},
             std::u32string(row_labels.substr(at.y, with_line ? 1 : 0)) + column_labels[at.x]});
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
