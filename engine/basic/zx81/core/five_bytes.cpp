#include "engine/basic/zx81/core/five_bytes.hpp"

#include <array>
#include <cmath>
#include <cstdlib>

namespace fanfold::zx81 {
namespace {

constexpr int fraction_bits = 32;
constexpr int largest_exponent = 255;

std::uint64_t magnitude_of(Number x) {
    return x.fraction | Number::top_bit;
}

std::int64_t signed_fraction(Number x) {
    const auto magnitude = static_cast<std::int64_t>(magnitude_of(x));
    return x.is_negative() ? -magnitude : magnitude;
}

/// Halves go up whatever the sign, for the ROM shifts in two's complement.
std::int64_t shifted_right(std::int64_t value, int places) {
    return places > fraction_bits ? 0 : ((value * 2 >> places) + 1) >> 1;
}

/// `magnitude` has 32 bits, or is 2^32 after rounding up.
Number packed(bool negative, int exponent, std::uint64_t magnitude) {
    const std::uint32_t sign = negative ? Number::top_bit : 0;
    if (exponent <= 0) {
        // What is only just too small becomes the smallest number.
        return exponent == 0 ? Number{1, sign} : Number{};
    }
    exponent += static_cast<int>(magnitude >> fraction_bits);
    if (exponent > largest_exponent) {
        throw Report{Report::Overflow};
    }
    return {static_cast<std::uint8_t>(exponent),
            (static_cast<std::uint32_t>(magnitude) & ~Number::top_bit) | sign};
}

/// `bits` is a product or quotient, one of whose top two bits is set.
Number rounded(bool negative, int exponent, std::uint64_t bits) {
    const int leading_zeros = bits >> 63 == 0 ? 1 : 0;
    const std::uint64_t halves = bits << leading_zeros >> (fraction_bits - 1);
    return packed(negative, exponent - leading_zeros, (halves + 1) >> 1);
}

} // namespace

Number Number::from_bytes(ByteView bytes) {
    return load(reinterpret_cast<const std::uint8_t*>(slice(bytes, 0, number_size).data()));
}

Bytes Number::bytes() const {
    std::array<std::uint8_t, number_size> stored{};
    store(stored.data());
    return {stored.begin(), stored.end()};
}

double Number::to_double() const {
    return is_zero() ? 0
                     : std::ldexp(static_cast<double>(signed_fraction(*this)),
                                  exponent - bias - fraction_bits);
}

Number operator+(Number a, Number b) {
    if (a.exponent < b.exponent) {
        std::swap(a, b);
    }
    if (b.is_zero()) {
        return a;
    }
    int exponent = a.exponent;
    std::int64_t sum =
        signed_fraction(a) + shifted_right(signed_fraction(b), exponent - b.exponent);
    if (sum == 0) {
        return {};
    }
    if (std::abs(sum) >> fraction_bits != 0) {
        sum = shifted_right(sum, 1);
        ++exponent;
    }
    const auto magnitude = static_cast<std::uint32_t>(std::abs(sum));
    const int leading_zeros = std::countl_zero(magnitude);
    return packed(sum < 0, exponent - leading_zeros, magnitude << leading_zeros);
}

Number operator*(Number a, Number b) {
    if (a.is_zero() || b.is_zero()) {
        return {};
    }
    return rounded(a.is_negative() != b.is_negative(), a.exponent + b.exponent - Number::bias,
                   magnitude_of(a) * magnitude_of(b));
}

Number operator/(Number a, Number b) {
    if (b.is_zero()) {
        throw Report{Report::Overflow};
    }
    if (a.is_zero()) {
        return {};
    }
    // The ROM finds 33 bits. When the first is 0 there is none left to round by, so that 1/10 is
    // a little too small.
    const std::uint64_t quotient = (magnitude_of(a) << fraction_bits) / magnitude_of(b);
    return rounded(a.is_negative() != b.is_negative(), a.exponent - b.exponent + Number::bias + 1,
                   quotient << (fraction_bits - 1));
}

} // namespace fanfold::zx81
