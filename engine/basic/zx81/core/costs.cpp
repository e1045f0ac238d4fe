#include "engine/basic/zx81/core/costs.hpp"

#include "engine/formats/zx81/tokens.hpp"

#include <algorithm>
#include <cstdlib>

namespace fanfold::zx81::cost {
namespace {

constexpr Cycles add = 760;
constexpr Cycles align_bit = 81;
constexpr Cycles cancel_all = 3100;
constexpr Cycles multiply = 4100;
constexpr Cycles divide = 6800;
constexpr Cycles raise = 350'000;
constexpr Cycles test_sign = 470;

constexpr Cycles digits = 320'000;
constexpr Cycles scale_by_ten = 13'000;
constexpr Cycles digits_of_zero = 2100;
constexpr Cycles check_digit = 11'000;
constexpr Cycles check_code = 1100;

} // namespace

Cycles of_statement(std::uint8_t command) {
    switch (command) {
    case token::Let: return 520;
    case token::If: return 580;
    case token::For: return 11'000;
    case token::Next: return 9800;
    case token::Goto: return 790;
    case token::Gosub: return 1000;
    case token::Return: return 690;
    case token::Print: return 410;
    case token::Rand: return 2700;
    case token::Dim: return 530;
    case token::Poke: return 910;
    case token::Plot:
    case token::Unplot: return 1300;
    default: return 480;
    }
}

Cycles of_function(std::uint8_t function, Number argument) {
    switch (function) {
    case token::Rnd: return 37'000;
    case token::Inkey: return 1200;
    case token::Sin: return 130'000;
    case token::Cos: return 140'000;
    case token::Tan: return 270'000;
    case token::Asn: return 540'000;
    case token::Acs: return 510'000;
    case token::Atn: return 200'000;
    case token::Ln: return 210'000;
    case token::Exp: return 130'000;
    case token::Sqr: return argument.is_zero() ? 3000 : raise;
    case token::Int: return argument.is_negative() ? 8000 : 3500;
    case token::Peek: return 3900;
    case token::Code:
    case token::Len: return 3200;
    case token::Chr: return 2500;
    case token::Pi: return 3800;
    default: return operation;
    }
}

Cycles of_operator(std::uint8_t sign, Number left, Number right) {
    const bool has_zero = left.is_zero() || right.is_zero();
    switch (sign) {
    case '+'_zx: return operation + of_sum(left, right);
    case '-'_zx: return operation + of_sum(left, -right);
    case '*'_zx: return operation + (has_zero ? 0 : multiply);
    case '/'_zx: return operation + (has_zero ? 0 : divide);
    case token::Power: return left.is_zero() ? operation + divide : raise;
    case token::Or: return operation;
    default: return operation + test_sign + of_sum(left, -right);
    }
}

/// The ROM shifts a bit at a time, both to line two numbers up and to normalise their difference.
Cycles of_sum(Number left, Number right) {
    const int apart = std::abs(left.exponent - right.exponent);
    const bool cancels = apart == 0 && (left.fraction ^ right.fraction) == Number::top_bit;
    return add + (apart <= 32 ? align_bit * apart : 0) + (cancels ? cancel_all : 0);
}

/// The ROM scales a number to eight digits, by ten million at a time and then by ten.
Cycles of_digits(Number value) {
    const int powers_of_ten = std::abs(8 - (value.exponent - Number::bias) * 3 / 10);
    return value.is_zero() ? digits_of_zero
                           : digits + scale_by_ten * (powers_of_ten / 7 + powers_of_ten % 7);
}

Cycles of_checking(ByteView codes) {
    return check_code * std::ssize(codes) +
           check_digit * std::ranges::count_if(codes, is_digit_code);
}

} // namespace fanfold::zx81::cost
