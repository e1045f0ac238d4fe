#pragma once

#include "engine/basic/atari/core/decimal.hpp"
#include "engine/basic/atari/core/workspace.hpp"
#include "engine/machines/atari/computer.hpp"

namespace fanfold::atari {

/// A string's value, which is always somewhere in memory.
struct Text {
    int address = 0;
    int length = 0;
};

/// Reads tokens from memory and works out their value. Every error is a Fault.
class Evaluator {
public:
    Evaluator(Computer& computer, Workspace& workspace)
        : computer_(computer), memory_(computer.memory), workspace_(workspace) {}

    /// The address of the next token.
    int position = 0;
    /// Nothing is read far past this, even from a spoilt line.
    int statement_end = 0;
    /// Microseconds of the real machine's time, until the interpreter collects them.
    std::int64_t spent = 0;

    Token peek() const { return static_cast<Token>(memory_[position]); }
    Token next() { return static_cast<Token>(memory_[position++]); }
    bool accept(Token token);

    Decimal number();
    /// From 0 to 65535, to 32767 and to 255.
    int word();
    int line_number();
    Byte byte();

    bool at_text() const;
    Text text();
    Bytes bytes_of(Text text) const { return memory_.read(text.address, text.length); }
    /// For an expression that began with `first`: its value, if it goes on to be a number.
    std::optional<Decimal> number_after(Text first);

    /// LET and DIM, after their names.
    void assign();
    void dimension();
    /// The address of the number that a variable or an element holds.
    int place();
    void assign_text(int variable, Text value);

    /// The address of a string variable's first character, or an array's first element.
    int contents_of(int variable) const;

private:
    struct Subscripts {
        Decimal first;
        std::optional<Decimal> second;
    };

    Decimal continued(Decimal left, int weakest);
    Decimal operand();
    Decimal operate(Token operation, Decimal left, Decimal right);
    Decimal compare_text(Text left);
    Decimal function(Token name);
    Decimal measure(Token name, Text argument);
    Decimal peek_from(int first_location, Decimal number);
    int whole(Decimal value);
    [[noreturn]] static void refuse_token(Token token);

    int variable_at(Token token) const { return workspace_.variable(variable_of(token)); }
    bool is_kind(int variable, Workspace::KindBit bit) const {
        return (memory_[variable] & bit) != 0;
    }
    Subscripts subscripts();
    int element(int variable, const Subscripts& subscripts);
    /// Counted from the string's start. It ends at `end` if no end is given.
    Text slice(const Subscripts& subscripts, int end);
    int copy(Text value, Text room);

    Computer& computer_;
    Memory& memory_;
    Workspace& workspace_;
};

} // namespace fanfold::atari
