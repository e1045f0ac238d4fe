#pragma once

#include "engine/machines/atari/memory.hpp"

#include <optional>

// Atari BASIC's numbers. Every operation truncates, and is right to the ROM's last digit.
// Overflow throws the Fault for error 11.
namespace fanfold::atari {

/// Five digits in base 100, and a power of 100.
struct Decimal {
    static constexpr int size = 6;
    static constexpr int sign_bit = 0x80;
    static constexpr int units = 0x40; ///< The exponent of a number from 1 to 99.

    // They fill one register, since Windows passes anything larger through memory.
    std::int64_t head : 16 = 0; ///< The sign and the exponent. Zero for zero.
    std::uint64_t digits : 48 = 0;

    int exponent() const { return static_cast<int>(head) & ~sign_bit; }
    bool is_zero() const { return head == 0; }
    bool is_negative() const { return head >= sign_bit; }
    Decimal magnitude() const { return {exponent(), digits}; }
    Decimal negated() const { return {is_zero() ? 0 : head ^ sign_bit, digits}; }
    friend bool operator==(const Decimal&, const Decimal&) = default;
};

constexpr Decimal decimal_one{Decimal::units, 1'00'00'00'00};

/// What a comparison gives.
constexpr Decimal truth(bool holds) {
    return holds ? decimal_one : Decimal{};
}

/// In memory the digits are in BCD, after the head.
Decimal load_decimal(const Memory& memory, int address);
void store_decimal(Memory& memory, int address, Decimal value);
Bytes bytes_of_decimal(Decimal value);

/// `whole` is from 0 to 65535.
Decimal decimal_of(int whole);
/// Rounded. Throws the Fault for error 3 unless it is from 0 to 65535.
int whole_of(Decimal value);

Decimal operator+(Decimal a, Decimal b);
Decimal operator-(Decimal a, Decimal b);
Decimal operator*(Decimal a, Decimal b);
Decimal operator/(Decimal a, Decimal b);
/// INT.
Decimal floor_of(Decimal value);
/// The ROM multiplies and divides by adding, once for each unit of each digit.
int digit_sum(Decimal value);

/// Reads from `position`, after any spaces, and moves it past the number.
std::optional<Decimal> read_decimal(ByteView text, std::size_t& position);
/// As LIST and STR$ give it. PRINT drops a tenth digit first.
std::string text_of(Decimal value);
Decimal without_tenth_digit(Decimal value);

} // namespace fanfold::atari
