#pragma once

#include "engine/base/geometry.hpp"

// Where the launcher's parts are, for drawing them and for the mouse.
namespace fanfold::launcher {

constexpr Rect list_area{1, 2, 31, 16};
constexpr int rows_per_program = 2;
/// A longer list scrolls.
constexpr std::size_t max_listed = list_area.height / rows_per_program;
constexpr Rect more_above{list_area.x, list_area.y - 1, list_area.width, 1};
constexpr Rect more_below{list_area.x, list_area.y + 2 * max_listed, list_area.width, 1};
constexpr Rect preview_area{34, 2, 45, 13};
constexpr Rect summary_area{34, 16, 45, 2};
constexpr Rect dials_area{34, 18, 45, 4};
constexpr int dial_label_width = 10;

constexpr Rect start_button{2, 19, 13, 1};
constexpr Rect demo_button{2, 20, 21, 1};
constexpr Rect quit_button{2, 21, 12, 1};
constexpr int hints_row = 23;

} // namespace fanfold::launcher
