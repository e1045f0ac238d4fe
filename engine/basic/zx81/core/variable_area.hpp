#pragma once

#include "engine/basic/zx81/core/memory.hpp"
#include "engine/devices/program_listing.hpp"

namespace fanfold::zx81 {

/// The variables, one after another from VARS. The top three bits of each one's first byte give its
/// kind, and the rest are the low bits of its first letter.
class VariableArea {
public:
    enum Kind : std::uint8_t {
        Text = 0x40,
        Scalar = 0x60,
        Array = 0x80,
        LongNamed = 0xA0,
        TextArray = 0xC0,
        Counter = 0xE0,
    };
    struct Name {
        /// Text also finds a TextArray, and Scalar a Counter.
        Kind kind;
        std::uint8_t letter;
        /// The rest of a long name, without its spaces, and how much of that came before each.
        Bytes rest;
        std::vector<int> word_ends;
    };

    /// From a counter's value to its limit, its step and the line that it loops to.
    static constexpr int to_limit = 5;
    static constexpr int to_step = 10;
    static constexpr int to_loop_line = 15;
    /// A string's or an array's first byte, and the length of what follows.
    static constexpr int header = 3;

    explicit VariableArea(Memory& memory) : memory_(memory) {}

    /// Its first byte, or 0 if there is none.
    Address find(const Name& name);
    /// Of a number or a counter.
    Address value_of(Address variable) const;
    Kind kind_at(Address variable) const { return static_cast<Kind>(memory_[variable] & Counter); }

    /// These two empty the work space. The first returns the address of the value.
    Address add_number(const Name& name, Number value);
    void add_text(const Name& name, ByteView text);
    /// Filled with zeros or spaces, which take `size` bytes.
    void add_array(const Name& name, const std::vector<int>& dimensions, int size);
    /// Makes room for a limit, a step and a line after a scalar's value, unless it has them.
    void make_counter(Address value);
    void remove(Address variable) { memory_.close(variable, after(variable) - variable); }
    void clear();

    /// As many as can be made out, if the area is damaged.
    std::vector<ProgramListing::Variable> describe() const;

private:
    bool has_rest(Address variable, const Name& name) const;
    Address after(Address variable) const;
    Address append(const Name& name, int length);
    ProgramListing::Variable describe(Address variable) const;
    std::string describe_values(Address from, Address end, bool is_text) const;

    Memory& memory_;
};

} // namespace fanfold::zx81
