#pragma once

#include "engine/basic/zx81/core/five_bytes.hpp"

// Numbers as they are typed.
namespace fanfold::zx81 {

/// In a program line, this and five bytes of value follow the digits of every number.
constexpr std::uint8_t number_marker = 126;

struct Literal {
    Number value;
    /// With any spaces in and after the number, which the ROM passes over.
    std::size_t length;
};

/// Whether a code is a digit or the point.
bool starts_literal(std::uint8_t code);

/// The number that `codes` starts with, such as 12, .5 or 1 000E-2, rounded at each digit as the
/// ROM rounds it. Like the ROM it takes "." and "1E" as numbers. Throws Report::Overflow.
Literal read_literal(ByteView codes);

/// x times ten to the `power`, by the ROM's steps.
Number scaled_by_ten(Number x, int power);

} // namespace fanfold::zx81
