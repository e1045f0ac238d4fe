#include "frontends/common/desk/keyboard_panel.hpp"

#include <fmt/format.h>

namespace fanfold::desk {
namespace {

using namespace host_page;

constexpr int cap_width = 7;
/// Ten keys then fit a terminal of 80 columns.
constexpr int cap_pitch = cap_width + 1;
/// The keyword, two for the key itself, and the function.
constexpr int rows_per_cap = 4;

void draw_cap(Bar& bar, Point at, const KeyCap& cap, bool shift_is_down) {
    const bool is_shift = cap.key == 0;
    const Colour face = is_shift && shift_is_down ? Amber : Cream;
    const auto line = [&](int row, const std::string& text, Style style) {
        bar.write(at + Point{0, row}, text, style);
    };
    line(0, cap.above, bright);
    line(1, fmt::format("{:>{}}", cap.shifted, cap_width), {Red, face});
    // The Shift of a modern keyboard gives its own symbols, so the picture says which key to use.
    const std::string name = is_shift ? "(Alt)" : cap.plain;
    const bool has_margin = std::ssize(name) + 1 < cap_width;
    line(2, fmt::format("{:{}}", has_margin ? ' ' + name : name, cap_width), {Night, face});
    bar.write(at + Point{cap_width - 2, 2}, cap.graphic, {Night, Silver});
    line(3, cap.below, value);
    bar.buttons.push_back({{at.x, at.y + 1, cap_width, 1},
                           {.key = is_shift ? shift_cap : cap.key, .alt = !is_shift}});
    bar.buttons.push_back(
        {{at.x, at.y, cap_width, rows_per_cap}, {is_shift ? shift_cap : cap.key}});
}

} // namespace

Bar keyboard_panel(const KeyboardPicture& rows, bool shift_is_down) {
    // The digits have no keyword above them, so that row is left off.
    Bar bar({static_cast<int>(rows.front().size()) * cap_pitch,
             static_cast<int>(rows.size()) * rows_per_cap - 1},
            mode.plain);
    Point at{0, -1};
    for (const std::vector<KeyCap>& row : rows) {
        for (const KeyCap& cap : row) {
            draw_cap(bar, at, cap, shift_is_down);
            at.x += cap_pitch;
        }
        at = {0, at.y + rows_per_cap};
    }
    return bar;
}

} // namespace fanfold::desk
