#include "engine/basic/zx81/core/number.hpp"

#include "engine/base/zx81_codes.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

namespace fanfold::zx81 {
namespace {

constexpr std::size_t printed_digits = 8;
/// Outside these powers of ten, a number is printed with an E.
constexpr int min_plain_power = -5;
constexpr int greatest_plain_power = 12;

struct Decimal {
    /// The first and the last are not zero.
    std::string digits;
    /// The power of ten of the first.
    int power;
};

/// The ROM guesses the power of ten from the exponent, scales the number to about nine digits, and
/// then rounds a second time to eight.
Decimal decimal_of(Number positive) {
    constexpr Number half{0x80, 0};
    constexpr Number log10_of_2{0x7F, 0x1A20'9A85};
    const Number twos = Number::whole(positive.exponent - Number::bias) - half;
    const int scale = int{printed_digits} - static_cast<int>(floor(twos * log10_of_2).to_double());
    auto whole = static_cast<std::uint64_t>((scaled_by_ten(positive, scale) + half).to_double());

    std::uint64_t last_place = 1;
    for (std::size_t count = std::to_string(whole).size(); count > printed_digits; --count) {
        last_place *= 10;
    }
    whole = (whole + last_place / 2) / last_place * last_place;
    const std::string digits = std::to_string(whole);
    return {digits.substr(0, digits.find_last_not_of('0') + 1),
            static_cast<int>(digits.size()) - 1 - scale};
}

std::string with_point_after(std::size_t count, std::string digits) {
    return count < digits.size() ? digits.insert(count, ".")
                                 : digits.append(count - digits.size(), '0');
}

std::string laid_out(const Decimal& decimal) {
    const auto& [digits, power] = decimal;
    if (power < min_plain_power || power > greatest_plain_power) {
        return with_point_after(1, digits) + (power < 0 ? "E-" : "E+") +
               std::to_string(std::abs(power));
    }
    if (power >= 0) {
        return with_point_after(power + 1, digits);
    }
    // Only tenths get a zero before the point.
    return (power == -1 ? "0." : "." + std::string(-power - 1, '0')) + digits;
}

} // namespace

Number floor(Number x) {
    const int whole_bits = x.exponent - Number::bias;
    if (whole_bits <= 0) {
        return Number::whole(x.is_negative() ? -1 : 0);
    }
    if (whole_bits >= 32) {
        return x;
    }
    const Number truncated{x.exponent, x.fraction & ~(~std::uint32_t{0} >> whole_bits)};
    const bool went_up = x.is_negative() && truncated.fraction != x.fraction;
    return went_up ? truncated - Number::whole(1) : truncated;
}

Number rnd(std::uint16_t& seed) {
    seed = static_cast<std::uint16_t>(75 * (seed + 1) % 65537 - 1);
    return Number::whole(seed) * Number{Number::bias - 15, 0}; // Over 65536.
}

std::uint16_t to_word(Number x) {
    const int whole_bits = std::min(x.exponent - Number::bias, 17);
    // Halves go up.
    const std::uint32_t nearest =
        whole_bits < 0 ? 0 : (((x.fraction | Number::top_bit) >> (31 - whole_bits)) + 1) / 2;
    if (nearest > 0xFFFF || x.is_negative()) {
        throw Report{Report::IntegerOutOfRange};
    }
    return static_cast<std::uint16_t>(nearest);
}

std::uint8_t to_byte(Number x) {
    const std::uint16_t word = to_word(x);
    if (word > 0xFF) {
        throw Report{Report::IntegerOutOfRange};
    }
    return static_cast<std::uint8_t>(word);
}

Bytes printed(Number x) {
    std::string text = x.is_negative() ? "-" : "";
    text += x.is_zero() ? "0" : laid_out(decimal_of(abs(x)));
    for (char& c : text) {
        c = static_cast<char>(glyphs.find(c));
    }
    return text;
}

} // namespace fanfold::zx81
