#pragma once

#include "engine/basic/zx81/core/five_bytes.hpp"
#include "engine/basic/zx81/core/literal.hpp"

#include <optional>

// Sinclair BASIC's functions of numbers, which agree with the ROM's to the last bit. Number itself,
// its operators and read_literal come with the two headers above. A failure throws a Report with
// no line.
namespace fanfold::zx81 {

constexpr Number pi{0x82, 0x490F'DAA2};

/// INT, which rounds down.
Number floor(Number x);
constexpr Number abs(Number x) {
    return {x.exponent, x.fraction & ~Number::top_bit};
}
constexpr Number sgn(Number x) {
    return x.is_zero() ? x : Number::whole(x.is_negative() ? -1 : 1);
}

/// `**`, which goes by way of LN and so refuses a negative base.
Number power(Number base, Number exponent);
Number sqr(Number x);
Number ln(Number x);
Number exp(Number x);
Number sin(Number x);
Number cos(Number x);
Number tan(Number x);
Number asn(Number x);
Number acs(Number x);
Number atn(Number x);

/// Steps the system variable SEED, and gives RND.
Number rnd(std::uint16_t& seed);

/// The same, for an address, a line or a subscript, and for CHR$. These throw
/// Report::IntegerOutOfRange when it is too large or `x` is negative, however slightly.
std::uint16_t to_word(Number x);
std::uint8_t to_byte(Number x);

/// What PRINT and STR$ give, in the machine's codes: eight digits at most.
Bytes printed(Number x);

} // namespace fanfold::zx81
