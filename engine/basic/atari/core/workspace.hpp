#pragma once

#include "engine/basic/atari/core/tokens.hpp"
#include "engine/machines/atari/memory.hpp"

#include <vector>

namespace fanfold::atari {

/// BASIC's own locations.
namespace at {
constexpr int stopped_line = 186;
constexpr int trap_line = 188;
constexpr int error_number = 195;
constexpr int plot_colour = 200;
constexpr int tab_width = 201;
constexpr int degrees = 251;
} // namespace at

/// The program and its variables, laid out in memory as the ROM lays them out, so that FRE, ADR
/// and a program that PEEKs at itself all find what they expect.
class Workspace {
public:
    /// Where each table's address is kept. They follow one another in this order.
    enum Table {
        Base = 128,
        Names = 130,
        NamesEnd = 132,
        Values = 134,
        Lines = 136,
        Arrays = 140,
        Stack = 142,
        Top = 144
    };
    /// A variable's eight bytes: its kind, its number, and a Decimal or three words.
    enum Field { Kind = 0, Value = 2, Offset = 2, Length = 4, Capacity = 6, Rows = 4, Columns = 6 };
    enum KindBit { Dimensioned = 0x01, Absolute = 0x02, Array = 0x40, String = 0x80 };
    static constexpr int variable_size = 8;
    static constexpr int max_variables = 128;
    /// SAVE starts with the addresses from Base to Arrays.
    static constexpr std::size_t saved_header_size = 14;

    struct Found {
        int address = 0;
        int lines_before = 0;
    };

    /// Starts with no program.
    explicit Workspace(Memory& memory);

    int start_of(Table table) const { return memory_.word(table); }
    int free_bytes() const { return memory_.word(at::memory_top) - start_of(Top); }
    /// Opens or closes a gap just before `table`. Throws Fault if memory runs out.
    void resize_before(Table table, int change);

    /// NEW.
    void clear();
    /// CLR.
    void clear_variables();

    int variable_count() const { return (start_of(Lines) - start_of(Values)) / variable_size; }
    int variable(int number) const { return start_of(Values) + number * variable_size; }
    /// An array's ends in `(`, and a string's in `$`.
    std::vector<Bytes> variable_names() const;
    /// Returns `$` for a string, `(` for an array, and nothing for a number.
    ByteView name_suffix(int number) const;
    void add_variable(ByteView name);

    int number_of(int line) const { return memory_.word(line); }
    int length_of(int line) const { return memory_[line + 2]; }
    /// This and the next throw UnsupportedFeature if a POKE has spoilt the program.
    int line_after(int line) const;
    /// The first line whose number is at least `number`. There is always one.
    Found find(int number);
    /// The address of every numbered line.
    std::vector<int> lines() const;
    int end_of_lines() const;
    /// Adds or replaces a line. One with no statements removes the line of its number.
    void store(ByteView line);

    /// What SAVE writes.
    Bytes saved() const;
    /// LOAD. Throws Fault, and changes nothing, if `file` is not a whole program.
    void load(ByteView file);

private:
    void resize_at(int address, Table first_moved, int change);

    Memory& memory_;
    /// By line number, with addresses counted from the first line's.
    std::vector<Found> found_;
};

} // namespace fanfold::atari
