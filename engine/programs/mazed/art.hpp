#pragma once

#include "engine/machines/dos/bios.hpp"

// What the screens share. All keep to 79 columns and 24 rows: a caller's terminal wraps at the
// last column, and may keep the last row for itself.
namespace fanfold::mazed {

constexpr int last_row = 23;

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

/// Clears the screen and fills rows 0 to 7 with the name and the credit.
void draw_logo(dos::Bios& bios, const Theme& theme);

/// A box with a heading in its top edge.
void draw_panel(dos::Bios& bios, Rect area, std::string_view heading, const Theme& theme);

/// Text in which whatever is between braces stands out, as in "{Q} quits".
void write_marked(dos::Bios& bios, Point at, std::string_view text);
void centre_marked(dos::Bios& bios, int row, std::string_view text);

/// Exactly `width` cells: cut short, or followed by a dotted leader.
std::string with_leader(std::string_view text, int width);

} // namespace fanfold::mazed
