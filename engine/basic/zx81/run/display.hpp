#pragma once

#include "engine/basic/zx81/core/memory.hpp"
#include "engine/basic/zx81/run/peripherals.hpp"
#include "engine/devices/screen.hpp"

namespace fanfold::zx81 {

/// Printing, into the display file or the printer's buffer. Rows are of any length up to 32 and are
/// found by counting NEWLINEs, as programs that POKE or SCROLL expect. It throws the ROM's reports.
class Display {
public:
    static constexpr int width = 32;
    static constexpr int height = 24;

    Display(Memory& memory, Peripherals& peripherals)
        : memory_(memory), peripherals_(peripherals) {}

    /// A character or NEWLINE.
    void put(std::uint8_t code);
    /// The cursor, which makes no difference to the spaces around keywords.
    void put_quietly(std::uint8_t code);
    void print_text(ByteView codes);
    void print_number(Number value);
    /// With a leading space for each of the four digits that it lacks, if `padded`.
    void print_line_number(int number, bool padded);
    /// Part of a line as LIST shows it, up to a NEWLINE. Returns how many codes that was.
    int list_codes(ByteView codes);
    /// Returns the address of the next line.
    Address list_line(Address line);

    void print_at(int row, int column);
    void tab(int column);
    /// PRINT's comma.
    void next_field();
    void plot(int x, int y, bool black);
    void scroll();
    /// Blanks so many rows at the bottom, and goes to the first of them.
    void clear_rows(int rows);
    /// As S_POSN counts: rows from 1 at the bottom, and columns from 33 at the left.
    void locate(int rows_left, int columns_left = width + 1);
    bool is_full() const { return rows_left() == memory_[address::df_sz]; }

    void clear_printer();
    /// Prints the buffer if anything has gone into it.
    void finish_printing();
    void copy();

    /// The display file. Neither of these throws, however it has been damaged.
    ByteView picture() const;
    void draw(Screen& screen) const;

    bool to_printer = false;
    /// Whether a keyword needs no space before it.
    bool after_space = false;

private:
    int columns_left() const { return memory_[address::s_posn]; }
    int rows_left() const { return memory_[address::s_posn + 1]; }
    int printer_column() const;
    void put_keyword(std::uint8_t code);
    void put_on_screen(std::uint8_t code);
    void store(std::uint8_t code);
    void put_in_buffer(std::uint8_t code);
    void print_buffer();
    void print_rows(ByteView rows, int count);
    void require_row(int rows_below) const;
    void go_to(int rows_left, int columns_left);
    Address start_of_row(int rows_left);

    Memory& memory_;
    Peripherals& peripherals_;
    /// A copy of what is being printed, since printing can move the original.
    Bytes text_;
};

} // namespace fanfold::zx81
