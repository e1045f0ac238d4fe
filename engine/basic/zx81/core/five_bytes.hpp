#pragma once

#include "engine/base/bytes.hpp"
#include "engine/basic/zx81/core/report.hpp"

#include <bit>

// The ZX81's numbers and their four operations, which round as the ROM does and so not always to
// the nearest. A result past 1.7E38 throws Report::Overflow, as does division by zero.
namespace fanfold::zx81 {

constexpr std::size_t number_size = 5;

/// With the top bit of `fraction` set, the magnitude is fraction x 2^(exponent - 160).
struct Number {
    static constexpr std::uint32_t top_bit = 0x8000'0000;
    /// The exponent of the numbers from a half up to one.
    static constexpr int bias = 128;

    /// Zero only in the number zero.
    std::uint8_t exponent = 0;
    /// Its top bit, which would always be set, holds the sign instead.
    std::uint32_t fraction = 0;

    /// Exact. The magnitude must fit in 32 bits.
    static constexpr Number whole(std::int64_t value) {
        if (value == 0) {
            return {};
        }
        const auto size = static_cast<std::uint32_t>(value < 0 ? -value : value);
        return {static_cast<std::uint8_t>(bias + std::bit_width(size)),
                (size << std::countl_zero(size) & ~top_bit) | (value < 0 ? top_bit : 0)};
    }

    /// From and to five bytes of the machine's memory.
    static constexpr Number load(const std::uint8_t* at) {
        return {at[0], static_cast<std::uint32_t>(at[1] << 24 | at[2] << 16 | at[3] << 8 | at[4])};
    }
    constexpr void store(std::uint8_t* at) const {
        at[0] = exponent;
        at[1] = static_cast<std::uint8_t>(fraction >> 24);
        at[2] = static_cast<std::uint8_t>(fraction >> 16);
        at[3] = static_cast<std::uint8_t>(fraction >> 8);
        at[4] = static_cast<std::uint8_t>(fraction);
    }

    /// From and to five bytes of a file. Reading throws Error if there are fewer.
    static Number from_bytes(ByteView bytes);
    Bytes bytes() const;

    constexpr bool is_zero() const { return exponent == 0; }
    constexpr bool is_negative() const { return (fraction & top_bit) != 0; }
    constexpr bool is_positive() const { return !is_zero() && !is_negative(); }

    /// Exact.
    double to_double() const;
};

constexpr Number operator-(Number x) {
    return x.is_zero() ? x : Number{x.exponent, x.fraction ^ Number::top_bit};
}

Number operator+(Number a, Number b);
inline Number operator-(Number a, Number b) {
    return a + -b;
}
Number operator*(Number a, Number b);
Number operator/(Number a, Number b);

// The ROM compares by subtracting. So a comparison can overflow, and since the subtraction rounds,
// neighbouring numbers can be equal one way round and unequal the other.
inline bool operator>(Number a, Number b) {
    return (a - b).is_positive();
}
inline bool operator<(Number a, Number b) {
    return b > a;
}
inline bool operator<=(Number a, Number b) {
    return !(a > b);
}
inline bool operator>=(Number a, Number b) {
    return !(b > a);
}
inline bool operator==(Number a, Number b) {
    return (a - b).is_zero();
}

} // namespace fanfold::zx81
