#pragma once

#include "engine/machines/dos/bios.hpp"
#include "engine/puzzles/maze/maze.hpp"

// What the screens share. All keep to 79 columns and 24 rows: a caller's terminal wraps at the
// last column, and may keep the last row for itself.
namespace fanfold::mazed {

constexpr int last_row = 23;
/// A door shows the time left in this row, from column 63.
constexpr int time_row = 22;

constexpr Rect maze_area{7, 2, maze::maze_size.width, maze::maze_size.height};

constexpr Style bright{dos::White, dos::Black};
constexpr Style plain{dos::Grey, dos::Black};
constexpr Style dim{dos::DarkGrey, dos::Black};
constexpr Style gold{dos::Yellow, dos::Black};
constexpr Style alarm{dos::LightRed, dos::Black};

/// Four inks from light to dark.
struct Theme {
    std::array<dos::Colour, 4> ramp;

    Style light() const { return {ramp[1], dos::Black}; }
    Style dark() const { return {ramp[2], dos::Black}; }
    Style deep() const { return {ramp[3], dos::Black}; }
    Style bar() const { return {ramp[3], dos::White, true}; }
};

/// A maze keeps its colours, and its neighbours by number have others.
const Theme& theme_of(std::string_view title);
/// For the screens that belong to no maze.
const Theme& house_theme();

/// Clears the screen and fills rows 0 to 7 with the name and the credit.
void draw_logo(dos::Bios& bios, const Theme& theme);

/// The program's small name in row 0, and then `title`. Returns the place after it.
Point draw_title_bar(dos::Bios& bios, std::string_view title, const Theme& theme,
                     std::string_view program = "MAZED!");

/// A box with a heading in its top edge.
void draw_panel(dos::Bios& bios, Rect area, std::string_view heading, const Theme& theme);

/// Text in which whatever is between braces stands out, as in "{Q} quits". A key there can be
/// clicked.
void write_marked(dos::Bios& bios, Point at, std::string_view text);
void centre_marked(dos::Bios& bios, int row, std::string_view text);

/// Exactly `width` cells: cut short, or followed by a dotted leader.
std::string with_leader(std::string_view text, int width);
/// The same, ending in `figures`, which are ASCII.
std::string with_figures(std::string_view text, std::string_view figures, int width);

/// As in 0:41.3, or 1:02:03 from an hour on.
std::string stopwatch_text(Milliseconds time);

} // namespace fanfold::mazed
