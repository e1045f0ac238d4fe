#pragma once

#include "engine/basic/zx81/core/variable_area.hpp"
#include "engine/basic/zx81/run/display.hpp"
#include "engine/basic/zx81/run/held_keys.hpp"
#include "engine/basic/zx81/text/syntax.hpp"

namespace fanfold::zx81 {

/// A text is a stretch of memory: in the line, in a variable or in the work space.
struct Value {
    Number number;
    std::uint16_t start = 0;
    std::uint16_t length = 0;
    Type type = Type::Number;
};

constexpr Value text_at(Address start, int length) {
    return {.start = static_cast<std::uint16_t>(start),
            .length = static_cast<std::uint16_t>(length),
            .type = Type::Text};
}

/// Where a value is kept.
struct Place {
    VariableArea::Name name;
    /// The value's first byte, or 0 for a variable that does not exist yet.
    Address at = 0;
    int length = 0;
    /// A slice or an array's row, to which a text is cut or padded.
    bool is_fixed = false;

    Type type() const { return name.kind == VariableArea::Text ? Type::Text : Type::Number; }
};

/// Reads and works out the line at CH_ADD. Lines are checked as they are entered, so what is still
/// wrong here came from POKE or a tape, and is report C.
class Evaluator {
public:
    Evaluator(Memory& memory, Display& display, HeldKeys& keys, Peripherals& peripherals)
        : memory_(memory), display_(display), keys_(keys), peripherals_(peripherals) {}

    /// Begins a line.
    void start(Address at);
    std::uint8_t next() const { return memory_[memory_.word(address::ch_add)]; }
    std::uint8_t take();
    bool accept(std::uint8_t code) { return next() == code && take() == code; }
    void expect(std::uint8_t code);

    Value expression();
    Value expression(Type type);
    Number number() { return expression(Type::Number).number; }
    ByteView text_of(Value value) const { return memory_.view(value.start, value.length); }

    VariableArea::Name name();
    /// A variable, an element or a slice.
    Place place();
    /// Returns where a number went.
    Address assign(const Place& place, Value value);

private:
    void skip_spaces(Address from);
    Value tighter_than(int floor);
    Value operand();
    Value primary();
    Value literal();
    Value quoted();
    Value variable();
    void subscript(Place& place, Address array);
    void slice(Place& place);
    void slices(Place& place);

    Value operate(std::uint8_t sign, Value left, Value right);
    Value join_texts(Value left, Value right);
    Value call(std::uint8_t function, Value argument);
    Number evaluate_text(Value text);
    Value new_text(ByteView codes);
    Value digits_of(Number value);
    Value key_down();
    std::uint8_t peek(Address at);
    std::string line_in_words() const;

    Memory& memory_;
    Display& display_;
    HeldKeys& keys_;
    Peripherals& peripherals_;
    VariableArea variables_{memory_};
    int depth_ = 0;
    bool has_read_rom_ = false;
};

} // namespace fanfold::zx81
