#include "engine/basic/atari/core/maths.hpp"
#include "engine/basic/atari/run/costs.hpp"
#include "engine/basic/atari/run/evaluator.hpp"
#include "engine/formats/atari/fault.hpp"

#include <algorithm>

// What the evaluator's operators and functions do.
namespace fanfold::atari {
namespace {

/// `order` is below zero if the left is less.
Decimal relate(Token relation, int order) {
    switch (relation) {
    case Token::AtMost: return truth(order <= 0);
    case Token::Unequal: return truth(order != 0);
    case Token::AtLeast: return truth(order >= 0);
    case Token::Less: return truth(order < 0);
    case Token::Greater: return truth(order > 0);
    default: return truth(order == 0);
    }
}

} // namespace

Decimal Evaluator::operate(Token operation, Decimal left, Decimal right) {
    spent += cost::operation;
    switch (operation) {
    case Token::Plus: return left + right;
    case Token::Minus: return left - right;
    case Token::Times:
        spent += cost::product + cost::digit_unit * digit_sum(left);
        return left * right;
    case Token::Divide:
        left = left / right;
        spent += cost::quotient + cost::quotient_unit * digit_sum(left);
        return left;
    case Token::Power: spent += 2 * cost::series; return power(left, right);
    // QUIRK: AND joins the bits of the exponents, so 1 AND 0.5 is false.
    case Token::And: return truth((left.head & right.head) != 0);
    case Token::Or: return truth((left.head | right.head) != 0);
    default: break;
    }
    const Decimal difference = left - right;
    return relate(operation, difference.is_negative() ? -1 : difference.head);
}

Decimal Evaluator::compare_text(Text left) {
    const Token relation = next();
    if (!compares_text(relation) || position > statement_end) {
        refuse_token(relation);
    }
    const Text right = text();
    const int shared = std::min(left.length, right.length);
    int same = 0;
    while (same < shared && memory_[left.address + same] == memory_[right.address + same]) {
        ++same;
    }
    spent += cost::operation + cost::byte_compared * same;
    constexpr int to_numeric =
        static_cast<int>(Token::AtMost) - static_cast<int>(Token::TextAtMost);
    return relate(static_cast<Token>(static_cast<int>(relation) + to_numeric),
                  same < shared ? memory_[left.address + same] - memory_[right.address + same]
                                : left.length - right.length);
}

Decimal Evaluator::function(Token name) {
    if (name < Token::Asc || name > Token::Strig) {
        refuse_token(name);
    }
    spent += cost::function;
    if (name < Token::Atn) {
        ++position;
        const Text argument = text();
        ++position;
        return measure(name, argument);
    }
    const Decimal x = subscripts().first;
    const bool in_degrees = memory_[at::degrees] != 0;
    switch (name) {
    case Token::Abs: return x.magnitude();
    case Token::Int: return floor_of(x);
    case Token::Sgn: return x.is_negative() ? decimal_one.negated() : truth(!x.is_zero());
    case Token::Peek: return peek_from(0, x);
    case Token::Paddle: return peek_from(at::paddles, x);
    case Token::Stick: return peek_from(at::sticks, x);
    case Token::Ptrig: return peek_from(at::paddle_triggers, x);
    case Token::Strig: return peek_from(at::triggers, x);
    case Token::Fre:
        spent += cost::from_whole;
        return decimal_of(workspace_.free_bytes() & Memory::last);
    case Token::Rnd:
        spent += cost::random;
        return decimal_of(computer_.random_word()) / (decimal_of(Memory::last) + decimal_one);
    case Token::Sqr: spent += cost::root; return square_root(x);
    default: spent += name == Token::Sin || name == Token::Cos ? cost::wave : cost::series;
    }
    switch (name) {
    case Token::Atn: return arctangent(x, in_degrees);
    case Token::Cos: return cosine(x, in_degrees);
    case Token::Sin: return sine(x, in_degrees);
    case Token::Exp: return exponential(x);
    case Token::Log: return natural_log(x);
    default: return common_log(x);
    }
}

Decimal Evaluator::measure(Token name, Text argument) {
    spent += cost::from_whole;
    if (name != Token::Val) {
        return decimal_of(name == Token::Len   ? argument.length
                          : name == Token::Asc ? memory_[argument.address]
                                               : argument.address & Memory::last);
    }
    std::size_t start = 0;
    const std::optional<Decimal> value =
        read_decimal(memory_.read(argument.address, std::min(argument.length, 0xFF)), start);
    if (!value) {
        fail(Status::BadCharacter);
    }
    return *value;
}

/// PEEK, and the four functions that only peek at a row of locations.
Decimal Evaluator::peek_from(int first_location, Decimal number) {
    const int offset = whole(number);
    if (first_location != 0 && offset > 0xFF) {
        fail(Status::BadValue);
    }
    spent += cost::from_whole;
    return decimal_of(computer_.peek(first_location + offset));
}

} // namespace fanfold::atari
