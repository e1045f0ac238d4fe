#pragma once

#include "engine/formats/zx81/tokens.hpp"

// The order in which Sinclair BASIC applies its tokens.
namespace fanfold::zx81 {

/// How tightly an operator binds, by the manual's table.
namespace priority {
constexpr int none = 0;
constexpr int logical_not = 4;
constexpr int comparison = 5;
constexpr int negation = 9;
constexpr int function = 16;
} // namespace priority

/// Of a function, NOT or a minus sign, before its operand.
constexpr int priority_of_prefix(std::uint8_t code) {
    return code == '-'_zx       ? priority::negation
           : code == token::Not ? priority::logical_not
                                : priority::function;
}
constexpr bool takes_text(std::uint8_t function) {
    return function >= token::Code && function <= token::Len;
}

/// Of a code that stands between two operands.
constexpr int priority_of(std::uint8_t code) {
    switch (code) {
    case token::Or: return 2;
    case token::And: return 3;
    case '<'_zx:
    case '='_zx:
    case '>'_zx:
    case token::AtMost:
    case token::AtLeast:
    case token::Unequal: return priority::comparison;
    case '+'_zx:
    case '-'_zx: return 6;
    case '*'_zx:
    case '/'_zx: return 8;
    case token::Power: return 10;
    default: return priority::none;
    }
}

} // namespace fanfold::zx81
