#include "engine/basic/atari/run/evaluator.hpp"

#include "engine/basic/atari/run/costs.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/machines/atari/unsupported.hpp"

#include <algorithm>

// Reading a statement. What its operators and functions do is in operations.cpp.
namespace fanfold::atari {
namespace {

constexpr int largest_size = 32767;
/// QUIRK: every CHR$ uses this one byte, and every STR$ the start of the line buffer, so two in
/// one comparison are the same.
constexpr int character_buffer = at::line_buffer + 64;

/// Zero for a token that joins nothing. A sign or NOT binds more tightly than any of these.
int strength_of(Token token) {
    switch (token) {
    case Token::Or: return 1;
    case Token::And: return 2;
    case Token::Plus:
    case Token::Minus: return 4;
    case Token::Times:
    case Token::Divide: return 5;
    case Token::Power: return 6;
    default: return token >= Token::AtMost && token <= Token::Equal ? 3 : 0;
    }
}

} // namespace

bool Evaluator::accept(Token token) {
    const bool found = peek() == token;
    position += found ? 1 : 0;
    return found;
}

Decimal Evaluator::number() {
    spent += cost::expression;
    return continued(operand(), 1);
}

int Evaluator::word() {
    return whole(number());
}

int Evaluator::line_number() {
    const int value = word();
    if (value > largest_size) {
        fail(Status::BadLineNumber);
    }
    return value;
}

Byte Evaluator::byte() {
    const int value = line_number();
    if (value > 0xFF) {
        fail(Status::BadValue);
    }
    return value;
}

bool Evaluator::at_text() const {
    const Token token = peek();
    return token >= Token::FirstVariable
               ? is_kind(variable_at(token), Workspace::String)
               : token == Token::Text || token == Token::Str || token == Token::Chr;
}

Text Evaluator::text() {
    spent += cost::operand;
    const Token token = next();
    if (token == Token::Text) {
        const Text constant{position + 1, memory_[position]};
        position += 1 + constant.length;
        return constant;
    }
    if (token == Token::Chr || token == Token::Str) {
        const Decimal argument = subscripts().first;
        if (token == Token::Chr) {
            memory_[character_buffer] = whole(argument);
            return {character_buffer, 1};
        }
        spent += cost::number_text;
        const std::string digits = text_of(argument);
        // The ROM writes ten digits there, then skips a leading zero or puts one before a point.
        const int skipped = argument.exponent() == Decimal::units - 1                          ? -1
                            : !argument.is_zero() && argument.digits < 10 * decimal_one.digits ? 1
                                                                                               : 0;
        const int address = at::line_buffer + skipped - (argument.is_negative() ? 1 : 0);
        memory_.write(address, digits);
        return {address, static_cast<int>(digits.size())};
    }
    if (token < Token::FirstVariable) {
        refuse_token(token);
    }
    const int variable = variable_at(token);
    const int length = memory_.word(variable + Workspace::Length);
    const Text part = peek() == Token::OpenSlice ? slice(subscripts(), length) : Text{0, length};
    return {contents_of(variable) + part.address, part.length};
}

std::optional<Decimal> Evaluator::number_after(Text first) {
    return compares_text(peek()) ? std::optional(continued(compare_text(first), 1)) : std::nullopt;
}

void Evaluator::assign() {
    spent += cost::operand + cost::assignment;
    const int variable = variable_at(next());
    if (accept(Token::Assign)) {
        store_decimal(memory_, variable + Workspace::Value, number());
        return;
    }
    if (accept(Token::AssignText)) {
        assign_text(variable, text());
        return;
    }
    const Subscripts where = subscripts();
    if (next() == Token::Assign) {
        const Decimal value = number();
        store_decimal(memory_, element(variable, where), value);
        return;
    }
    const Text value = text();
    const Text room = slice(where, memory_.word(variable + Workspace::Capacity));
    const int end = room.address + copy(value, {contents_of(variable) + room.address, room.length});
    // Given both ends, a string can only grow.
    if (!where.second || end > memory_.word(variable + Workspace::Length)) {
        memory_.set_word(variable + Workspace::Length, end);
    }
}

void Evaluator::dimension() {
    const int variable = variable_at(next());
    const Subscripts sizes = subscripts();
    const int columns = (sizes.second ? whole(*sizes.second) : 0) + 1;
    const int first = whole(sizes.first);
    const bool is_string = is_kind(variable, Workspace::String);
    // QUIRK: the size of an array is worked out in 16 bits.
    const int size =
        is_string ? first : static_cast<std::uint16_t>((first + 1U) * columns * Decimal::size);
    if (is_kind(variable, Workspace::Dimensioned) || columns > largest_size ||
        first + (is_string ? 0 : 1) > largest_size || size > largest_size ||
        (is_string && size == 0)) {
        fail(Status::BadDimension);
    }
    const int offset =
        workspace_.start_of(Workspace::Stack) - workspace_.start_of(Workspace::Arrays);
    // QUIRK: the new room is not cleared.
    workspace_.resize_before(Workspace::Stack, size);
    memory_[variable] |= Workspace::Dimensioned;
    memory_.set_word(variable + Workspace::Offset, offset);
    memory_.set_word(variable + Workspace::Rows, is_string ? 0 : first + 1);
    memory_.set_word(variable + Workspace::Columns, is_string ? first : columns);
    spent += cost::element;
}

int Evaluator::place() {
    const int variable = variable_at(next());
    return peek() == Token::OpenElement ? element(variable, subscripts())
                                        : variable + Workspace::Value;
}

void Evaluator::assign_text(int variable, Text value) {
    const Text room{contents_of(variable), memory_.word(variable + Workspace::Capacity)};
    memory_.set_word(variable + Workspace::Length, copy(value, room));
}

int Evaluator::contents_of(int variable) const {
    const int offset = memory_.word(variable + Workspace::Offset);
    if (is_kind(variable, Workspace::Absolute)) {
        return offset;
    }
    if (!is_kind(variable, Workspace::Dimensioned)) {
        fail(Status::BadDimension);
    }
    return (workspace_.start_of(Workspace::Arrays) + offset) & Memory::last;
}

Decimal Evaluator::continued(Decimal left, int weakest) {
    for (int strength = strength_of(peek()); strength >= weakest; strength = strength_of(peek())) {
        const Token operation = next();
        left = operate(operation, left, continued(operand(), strength + 1));
    }
    return left;
}

Decimal Evaluator::operand() {
    if (at_text()) {
        return compare_text(text());
    }
    spent += cost::operand;
    if (peek() >= Token::FirstVariable) {
        return load_decimal(memory_, place());
    }
    const Token token = next();
    if (token == Token::Number) {
        position += Decimal::size;
        return load_decimal(memory_, position - Decimal::size);
    }
    if (position > statement_end) {
        refuse_token(token);
    }
    switch (token) {
    case Token::Open: {
        const Decimal inner = continued(operand(), 1);
        ++position;
        return inner;
    }
    case Token::Positive: return operand();
    case Token::Negative: return operand().negated();
    case Token::Not: return truth(operand().is_zero());
    default: return function(token);
    }
}

void Evaluator::refuse_token(Token token) {
    if (token == Token::Usr) {
        throw UnsupportedFeature("USR runs machine code, and this Atari has only BASIC");
    }
    throw UnsupportedFeature("the line is damaged, or is in another dialect: it has the token {}",
                             static_cast<int>(token));
}

int Evaluator::whole(Decimal value) {
    spent += cost::to_whole + cost::whole_place * std::clamp(value.head - Decimal::units + 1, 0, 3);
    return whole_of(value);
}

/// With their brackets.
Evaluator::Subscripts Evaluator::subscripts() {
    if (++position > statement_end) {
        refuse_token(peek());
    }
    Subscripts found{continued(operand(), 1)};
    if (accept(Token::InnerComma)) {
        found.second = continued(operand(), 1);
    }
    ++position;
    return found;
}

int Evaluator::element(int variable, const Subscripts& subscripts) {
    spent += cost::element;
    const int column = subscripts.second ? whole(*subscripts.second) : 0;
    const int row = whole(subscripts.first);
    const int columns = memory_.word(variable + Workspace::Columns);
    if (row >= memory_.word(variable + Workspace::Rows) || column >= columns) {
        fail(Status::BadDimension);
    }
    return contents_of(variable) +
           static_cast<std::uint16_t>((1U * row * columns + column) * Decimal::size);
}

Text Evaluator::slice(const Subscripts& subscripts, int end) {
    spent += cost::slice;
    const int last = subscripts.second ? whole(*subscripts.second) : end;
    const int first = subscripts.second && last == 0 ? 0 : whole(subscripts.first);
    if (first == 0 || last > end || last < first) {
        fail(Status::StringLength);
    }
    return {first - 1, last - first + 1};
}

/// A byte at a time and forwards, which programs use to fill a string with its first character.
int Evaluator::copy(Text value, Text room) {
    const int length = std::min(value.length, room.length);
    for (int offset = 0; offset < length; ++offset) {
        memory_[room.address + offset] = memory_[value.address + offset];
    }
    spent += cost::slice + cost::byte_moved * length;
    return length;
}

} // namespace fanfold::atari
