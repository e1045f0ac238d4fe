#pragma once

#include "engine/base/geometry.hpp"
#include "engine/machines/atari/memory.hpp"

#include <algorithm>
#include <array>

namespace fanfold::atari {

/// Of the text under a picture.
constexpr int window_rows = 4;

/// What the operating system makes of a GRAPHICS number.
struct GraphicsMode {
    char instruction; ///< In the display list.
    Size size;
    int bits; ///< For each pixel, or 8 for a character.
    /// From the start of the picture to the top of memory.
    int memory_size;
    /// How long work takes, beside GRAPHICS 0, since the picture takes some of the processor's
    /// time.
    int percent_of_time;

    constexpr int row_bytes() const { return size.width * bits / 8; }
};

inline constexpr std::array<GraphicsMode, 16> graphics_modes = {{
    {2, {40, 24}, 8, 960, 100},
    {6, {20, 24}, 8, 640, 83},
    {7, {20, 12}, 8, 400, 83},
    {8, {40, 24}, 2, 400, 73},
    {9, {80, 48}, 1, 640, 73},
    {10, {80, 48}, 2, 1120, 75},
    {11, {160, 96}, 1, 2080, 77},
    {13, {160, 96}, 2, 4000, 83},
    {15, {320, 192}, 1, 7856, 98},
    {15, {80, 192}, 4, 7856, 98},
    {15, {80, 192}, 4, 7856, 98},
    {15, {80, 192}, 4, 7856, 98},
    {4, {40, 24}, 8, 1120, 100},
    {5, {40, 12}, 8, 640, 98},
    {12, {160, 192}, 1, 4000, 84},
    {14, {160, 192}, 2, 7856, 98},
}};

/// Lays out screen memory and a display list, and resets the colours. Throws Fault, and changes
/// nothing, if they would cover the program.
void open_display(Memory& memory, int mode, bool with_window, bool cleared);

/// The whole screen or its text window, with the cursor that belongs to it. All of its state is in
/// memory, where a program may POKE it.
class Pane {
public:
    /// A pane's locations, counted from its first.
    enum Offset {
        Row = 0,
        Column = 1,
        Mode = 3,
        ScreenAddress = 4,
        LastRow = 6,
        LastColumn = 7,
        /// What the cursor covers, and where.
        Covered = 9,
        CoveredAddress = 10,
    };
    static constexpr int bytes = CoveredAddress + 2;

    Pane(Memory& memory, bool is_window)
        : memory_(memory), base_(is_window ? at::window_cursor : at::cursor) {}

    Byte& row() const { return memory_[base_ + Row]; }
    Byte& column() const { return memory_[base_ + Column]; }
    Point cursor() const { return {memory_.word(base_ + Column), row()}; }
    void move_to(Point to) const {
        row() = to.y;
        memory_.set_word(base_ + Column, to.x);
    }
    void home() const;
    /// Where a character was last put.
    Point last_put() const { return {memory_.word(base_ + LastColumn), memory_[base_ + LastRow]}; }
    void set_last_put(Point place) const {
        memory_[base_ + LastRow] = place.y;
        memory_.set_word(base_ + LastColumn, place.x);
    }

    int mode() const { return memory_[base_ + Mode] % static_cast<int>(graphics_modes.size()); }
    int width() const { return graphics_modes[mode()].size.width; }
    int rows() const { return is_window() ? window_rows : graphics_modes[mode()].size.height; }
    int first_column() const { return mode() == 0 ? memory_[at::left_margin] : 0; }
    int last_column() const {
        return mode() == 0 ? std::min<int>(width() - 1, memory_[at::right_margin]) : width() - 1;
    }
    bool contains(Point place) const {
        return place.x >= 0 && place.x < width() && place.y >= 0 &&
               place.y < graphics_modes[mode()].size.height;
    }
    /// Homes the cursor and throws Fault if it is off the screen.
    void require_cursor_inside() const;

    int address_of(Point place) const {
        const GraphicsMode& layout = graphics_modes[mode()];
        return memory_.word(base_ + ScreenAddress) + place.y * layout.row_bytes() +
               place.x * layout.bits / 8;
    }
    /// A character's screen code, or a pixel's colour.
    Byte value_at(Point place) const {
        return memory_[address_of(place)] >> shift_of(place) & mask();
    }
    void set(Point place, Byte value) const {
        Byte& byte = memory_[address_of(place)];
        byte ^= (byte ^ value << shift_of(place)) & mask() << shift_of(place);
    }
    /// QUIRK: hiding the cursor next will restore this cell, not the one that it covers.
    Byte& cell() const;
    void put(Byte atascii) const;
    /// In ATASCII, if it is a character.
    Byte get() const;
    void clear() const;

    /// The cursor is its cell in inverse video, in screen memory itself.
    void show_cursor() const;
    void hide_cursor() const;

private:
    bool is_window() const { return base_ == at::window_cursor; }
    int bits() const { return graphics_modes[mode()].bits; }
    int mask() const { return (1 << bits()) - 1; }
    int shift_of(Point place) const { return ~(place.x * bits() + bits() - 1) & 7; }

    Memory& memory_;
    int base_;
};

} // namespace fanfold::atari
