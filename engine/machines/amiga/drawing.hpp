#pragma once

#include "engine/devices/screen.hpp"

namespace fanfold::amiga {

/// assets/glyphs/topaz.txt draws these as Intuition did. A terminal shows them as they are, so
/// they are characters that common fonts have.
namespace glyph {
constexpr char32_t left_edge = U'│';
constexpr char32_t right_edge = U'┃';
constexpr char32_t bottom_edge = U'━';
constexpr char32_t stripes = U'≡';
constexpr char32_t ghost_stripes = U'┅';
constexpr char32_t ghost = U'░';
constexpr char32_t tick = U'✓';
constexpr std::string_view close_gadget = "‹•›";
constexpr std::string_view depth_gadgets = "□▪■▫";
constexpr std::string_view size_gadget = "╔╝";
constexpr std::string_view amiga_key = "Ā−";
} // namespace glyph

/// Fills `area` and rules a line at the very edge of its sides and bottom.
void draw_panel(Screen& screen, Rect area, Style style);

/// Rules a line in the cells just outside `area`.
void draw_box_round(Screen& screen, Rect area, Style style);

/// Fills the top row of `area` with as much of `text` as fits, then spaces.
void draw_text(Screen& screen, Rect area, std::u32string_view text, Style style);
void draw_text(Screen& screen, Rect area, std::string_view text, Style style);

/// In cells.
int width_of(std::string_view text);

} // namespace fanfold::amiga
