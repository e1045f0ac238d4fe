#pragma once

#include "engine/base/geometry.hpp"
#include "engine/machines/atari/memory.hpp"

namespace fanfold::atari {

/// Of the text under GRAPHICS 1 or 2.
constexpr int window_rows = 4;

/// Lays out screen memory and a display list for GRAPHICS 0, 1 or 2, and resets the colours.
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
    Point cursor() const { return {column(), row()}; }
    void move_to(Point to) const;
    void home() const;
    /// Where a character was last put.
    Point last_put() const { return {memory_[base_ + LastColumn], memory_[base_ + LastRow]}; }

    int mode() const { return memory_[base_ + Mode]; }
    int width() const;
    int rows() const;
    int first_column() const { return mode() == 0 ? memory_[at::left_margin] : 0; }
    int last_column() const;
    /// Homes the cursor and throws Fault if it is off the screen.
    void require_cursor_inside() const;

    int address_of(Point place) const;
    /// QUIRK: hiding the cursor next will restore this cell, not the one that it covers.
    Byte& cell() const;
    void put(Byte atascii) const;
    void clear() const;

    /// The cursor is its cell in inverse video, in screen memory itself.
    void show_cursor() const;
    void hide_cursor() const;

private:
    bool is_window() const { return base_ == at::window_cursor; }

    Memory& memory_;
    int base_;
};

} // namespace fanfold::atari
