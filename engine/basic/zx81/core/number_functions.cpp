// The functions that go by series. Each operation rounds, so the last bit depends on their order.

#include "engine/basic/zx81/core/number.hpp"

#include <array>
#include <span>

namespace fanfold::zx81 {
namespace {

constexpr Number unity = Number::whole(1);
constexpr Number one_half{0x80, 0};
constexpr Number half_pi{pi.exponent - 1, pi.fraction};

// Chebyshev coefficients, highest order first, to as many places as the ZX81 has them.
constexpr auto two_to_the_fraction = std::to_array<Number>({{0x63, 0x3600'0000},
                                                            {0x68, 0x6566'0000},
                                                            {0x6D, 0x7865'4000},
                                                            {0x72, 0x6032'C900},
                                                            {0x77, 0x21F7'AF24},
                                                            {0x7B, 0x2FB0'B014},
                                                            {0x7E, 0x7EBB'9458},
                                                            {0x81, 0x3A7E'F8CF}});
constexpr auto ln_near_one = std::to_array<Number>({{0x61, 0xAC00'0000},
                                                    {0x64, 0x0900'0000},
                                                    {0x66, 0xDAA5'0000},
                                                    {0x69, 0x30C5'0000},
                                                    {0x6C, 0x90AA'0000},
                                                    {0x6E, 0x706F'6100},
                                                    {0x71, 0xCBDA'9600},
                                                    {0x74, 0x319F'B400},
                                                    {0x77, 0xA0FE'5CFC},
                                                    {0x7A, 0x1B43'CA36},
                                                    {0x7D, 0xA79C'7E5E},
                                                    {0x80, 0x6E23'8093}});
constexpr auto sine_of_quarter_turns = std::to_array<Number>({{0x64, 0xE600'0000},
                                                              {0x6C, 0x1F0B'0000},
                                                              {0x73, 0x8F38'EE00},
                                                              {0x79, 0x1563'BB23},
                                                              {0x7E, 0x920D'CDED},
                                                              {0x81, 0x235D'1BEA}});
constexpr auto arctangent_below_one = std::to_array<Number>({{0x60, 0xB200'0000},
                                                             {0x63, 0x0E00'0000},
                                                             {0x65, 0xE48D'0000},
                                                             {0x68, 0x39BC'0000},
                                                             {0x6B, 0x98FD'0000},
                                                             {0x6E, 0x0036'7500},
                                                             {0x70, 0xDBE8'B400},
                                                             {0x73, 0x42C4'0000},
                                                             {0x76, 0xB509'36BE},
                                                             {0x79, 0x3673'1B5D},
                                                             {0x7C, 0xD8DE'63BE},
                                                             {0x80, 0x61A1'B30C}});

/// Clenshaw's recurrence, for `z` from -1 to 1.
Number chebyshev_sum(std::span<const Number> coefficients, Number z) {
    const Number twice = z + z;
    Number latest;
    Number previous;
    Number earlier;
    for (const Number coefficient : coefficients) {
        earlier = previous;
        previous = latest;
        latest = previous * twice - earlier + coefficient;
    }
    return latest - earlier;
}

/// A function that changes sign with `x`, which is from -1 to 1.
Number odd_function(std::span<const Number> coefficients, Number x) {
    const Number square = x * x;
    return x * chebyshev_sum(coefficients, square + square - unity);
}

struct ReducedAngle {
    /// From -1 to 1, with the same sine.
    Number quarter_turns;
    bool cosine_is_negative;
};

ReducedAngle reduced(Number radians) {
    constexpr Number turns_in_a_radian{0x7E, 0x22F9'836E};
    const Number turns = radians * turns_in_a_radian;
    const Number part_turn = turns - floor(turns + one_half);
    const Number halves = part_turn + part_turn;
    const Number quarters = halves + halves;
    const Number excess = abs(quarters) - unity;
    if (!excess.is_positive()) {
        return {quarters, false};
    }
    return {quarters.is_negative() ? excess - unity : -(excess - unity), true};
}

} // namespace

Number exp(Number x) {
    constexpr Number log2_of_e{0x81, 0x38AA'3B29};
    const Number twos = x * log2_of_e;
    const Number whole = floor(twos);
    const Number part = twos - whole;
    const Number result = chebyshev_sum(two_to_the_fraction, part + part - unity);
    const double exponent = result.exponent + whole.to_double();
    if (exponent > 0xFF) {
        throw Report{Report::Overflow};
    }
    return exponent > 0 ? Number{static_cast<std::uint8_t>(exponent), result.fraction} : Number{};
}

Number ln(Number x) {
    constexpr Number four_fifths{0x80, 0x4CCC'CCCD};
    constexpr Number five_halves{0x82, 0x2000'0000};
    constexpr Number ln_of_2{0x80, 0x3172'17F8};
    if (!x.is_positive()) {
        throw Report{Report::InvalidArgument};
    }
    int twos = x.exponent - Number::bias;
    Number near_one{Number::bias, x.fraction};
    if (near_one <= four_fifths) {
        ++near_one.exponent;
        --twos;
    }
    const Number excess = near_one - one_half - one_half;
    return Number::whole(twos) * ln_of_2 +
           excess * chebyshev_sum(ln_near_one, excess * five_halves - one_half);
}

Number power(Number base, Number exponent) {
    if (!base.is_zero()) {
        return exp(exponent * ln(base));
    }
    if (exponent.is_negative()) {
        throw Report{Report::Overflow};
    }
    return exponent.is_zero() ? unity : Number{};
}

Number sqr(Number x) {
    return power(x, one_half);
}

Number sin(Number x) {
    return odd_function(sine_of_quarter_turns, reduced(x).quarter_turns);
}

Number cos(Number x) {
    const auto [quarter_turns, is_negative] = reduced(x);
    const Number complement = abs(quarter_turns) - unity;
    return odd_function(sine_of_quarter_turns, is_negative ? complement : -complement);
}

Number tan(Number x) {
    return sin(x) / cos(x);
}

Number atn(Number x) {
    if (x.exponent < unity.exponent) {
        return odd_function(arctangent_below_one, x);
    }
    return (x.is_negative() ? -half_pi : half_pi) + odd_function(arctangent_below_one, -unity / x);
}

Number asn(Number x) {
    const Number half_angle = atn(x / (sqr(-(x * x - unity)) + unity));
    return half_angle + half_angle;
}

Number acs(Number x) {
    return -(asn(x) - half_pi);
}

} // namespace fanfold::zx81
