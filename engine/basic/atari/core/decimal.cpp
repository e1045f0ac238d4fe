#include "engine/basic/atari/core/decimal.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/atari/fault.hpp"

#include <algorithm>
#include <utility>

namespace fanfold::atari {
namespace {

constexpr int places = 5;
constexpr std::array<std::uint64_t, places + 1> hundreds = {
    1, 100, 100'00, 100'00'00, 100'00'00'00, 100'00'00'00'00};
constexpr std::uint64_t min_digits = hundreds[places - 1];
constexpr std::uint64_t half_places = 100'000;
constexpr int min_exponent = Decimal::units - 49;
constexpr int max_exponent = Decimal::units + 48;

/// Nothing if it is too large. `spare` is the next digit, which is shifted in if there is room.
std::optional<Decimal> normal_form(int head, std::uint64_t digits, std::uint64_t spare = 0) {
    if (head == 0) {
        return Decimal{0, digits};
    }
    for (int shifts = 0; digits < min_digits; ++shifts) {
        if (shifts == places - 1) {
            return Decimal{};
        }
        digits = digits * 100 + spare;
        head = (head - 1) & 0xFF;
    }
    const Decimal value{head, digits};
    if (value.exponent() > max_exponent) {
        return std::nullopt;
    }
    return value.exponent() < min_exponent ? Decimal{} : value;
}

Decimal shifted_or_failed(int head, std::uint64_t digits, std::uint64_t spare) {
    const std::optional<Decimal> value = normal_form(head, digits, spare);
    if (!value) {
        fail(Status::Overflow);
    }
    return *value;
}

/// Most results are in normal form already.
Decimal normalised(int head, std::uint64_t digits, std::uint64_t spare = 0) {
    const Decimal value{head, digits};
    return digits >= min_digits && value.exponent() >= min_exponent &&
                   value.exponent() <= max_exponent
               ? value
               : shifted_or_failed(head, digits, spare);
}

/// From six digits. QUIRK: a result that is far too small is an overflow too.
Decimal scaled_result(Decimal a, Decimal b, int exponent, std::uint64_t digits) {
    if (exponent < 0 || exponent >= Decimal::sign_bit) {
        fail(Status::Overflow);
    }
    return normalised(exponent | ((a.head ^ b.head) & Decimal::sign_bit), digits / 100,
                      digits % 100);
}

/// The five bytes of BCD, the first highest.
std::uint64_t bcd_of(std::uint64_t digits) {
    std::uint64_t packed = 0;
    for (int place = 0; place < places; ++place, digits /= 100) {
        const std::uint64_t pair = digits % 100;
        packed |= (pair + pair / 10 * 6) << 8 * place;
    }
    return packed;
}

/// What follows an E: a sign and up to two digits. QUIRK: if the number's power of ten then comes
/// to zero, as in 1E0, the number ends before its E.
int with_exponent(ByteView text, std::size_t& position, int power) {
    const auto digit_at = [&](std::size_t at) { return at < text.size() && is_digit(text[at]); };
    std::size_t at = position + 1;
    const char sign = at < text.size() ? text[at] : ' ';
    at += sign == '+' || sign == '-' ? 1 : 0;
    if (!digit_at(at)) {
        return power;
    }
    int given = text[at++] - '0';
    if (digit_at(at)) {
        given = given * 10 + text[at++] - '0';
    }
    power += sign == '-' ? -given : given;
    position = power == 0 ? position : at;
    return power;
}

} // namespace

Decimal load_decimal(const Memory& memory, int address) {
    std::uint64_t digits = 0;
    for (int place = 1; place <= places; ++place) {
        const int pair = memory[address + place];
        digits = digits * 100 + (pair - (pair >> 4) * 6);
    }
    return {memory[address], digits};
}

void store_decimal(Memory& memory, int address, Decimal value) {
    const std::uint64_t packed = bcd_of(value.digits);
    memory[address] = value.head;
    for (int place = 1; place <= places; ++place) {
        memory[address + place] = static_cast<Byte>(packed >> 8 * (places - place));
    }
}

Bytes bytes_of_decimal(Decimal value) {
    Bytes bytes(1, static_cast<char>(value.head));
    for (int place = places - 1; place >= 0; --place) {
        bytes += static_cast<char>(bcd_of(value.digits) >> 8 * place);
    }
    return bytes;
}

Decimal decimal_of(int whole) {
    return normalised(Decimal::units + 2, whole * hundreds[2]);
}

int whole_of(Decimal value) {
    if (value.head > Decimal::units + 2) {
        fail(Status::BadValue);
    }
    // QUIRK: below 1 the first digit decides, whatever its place, so 0.005 rounds to 1.
    const int whole_places = std::max(0, value.head - Decimal::units + 1);
    const std::uint64_t tenths = value.digits * 10 / hundreds[places - whole_places];
    if (tenths / 10 > Memory::last) {
        fail(Status::BadValue);
    }
    return static_cast<int>((tenths + 5) / 10) & Memory::last;
}

Decimal operator+(Decimal a, Decimal b) {
    if (a.exponent() < b.exponent()) {
        std::swap(a, b);
    }
    const int apart = a.exponent() - b.exponent();
    const std::uint64_t other =
        apart == 0 ? b.digits : b.digits / hundreds[std::min(apart, places)];
    if (a.is_negative() == b.is_negative()) {
        const std::uint64_t sum = a.digits + other;
        return sum < hundreds[places] ? normalised(a.head, sum) : normalised(a.head + 1, sum / 100);
    }
    return a.digits >= other ? normalised(a.head, a.digits - other)
                             : normalised(a.head ^ Decimal::sign_bit, other - a.digits);
}

Decimal operator-(Decimal a, Decimal b) {
    return a + Decimal{b.head ^ Decimal::sign_bit, b.digits};
}

Decimal operator*(Decimal a, Decimal b) {
    if (a.is_zero() || b.is_zero()) {
        return a.is_zero() ? a : Decimal{};
    }
    // The top twelve of twenty digits, in two halves that each fit in 64 bits.
    const std::uint64_t high = a.digits / half_places * b.digits;
    const std::uint64_t low = a.digits % half_places * b.digits;
    return scaled_result(a, b, a.exponent() + b.exponent() - Decimal::units + 1,
                         (high + low / half_places) / 1000);
}

Decimal operator/(Decimal a, Decimal b) {
    if (b.is_zero() || b.digits == 0) {
        fail(Status::Overflow);
    }
    if (a.is_zero()) {
        return a;
    }
    const std::uint64_t high = a.digits * half_places;
    return scaled_result(a, b, a.exponent() - b.exponent() + Decimal::units,
                         high / b.digits * half_places + high % b.digits * half_places / b.digits);
}

Decimal floor_of(Decimal value) {
    const int whole_places = std::clamp(value.exponent() - Decimal::units + 1, 0, places);
    const std::uint64_t fraction = value.digits % hundreds[places - whole_places];
    const Decimal cut{value.head, value.digits - fraction};
    return value.is_negative() && fraction != 0 ? cut - decimal_one
                                                : normalised(cut.head, cut.digits);
}

int digit_sum(Decimal value) {
    const std::uint64_t packed = bcd_of(value.digits);
    constexpr std::uint64_t low_digits = 0x0F0F0F0F0F;
    const std::uint64_t pairs = (packed & low_digits) + (packed >> 4 & low_digits);
    return static_cast<int>(pairs * 0x0101010101 >> 32 & 0xFF);
}

std::optional<Decimal> read_decimal(ByteView text, std::size_t& position) {
    std::size_t at = std::min(text.find_first_not_of(' ', position), text.size());
    const auto next = [&] { return at < text.size() ? text[at] : '\0'; };
    const bool negative = next() == '-';
    at += negative || next() == '+' ? 1 : 0;

    std::uint64_t digits = 0;
    int power = 0;
    int decimals = 0;
    bool has_digit = false;
    bool has_point = false;
    for (; is_digit(next()) || (next() == '.' && !has_point); ++at) {
        has_digit = has_digit || next() != '.';
        if (next() == '.') {
            has_point = true;
        } else if (digits < min_digits) {
            digits = digits * 10 + (next() - '0');
            decimals += has_point ? 1 : 0;
        } else {
            power += has_point ? 0 : 1;
        }
    }
    if (!has_digit) {
        return std::nullopt;
    }
    if (next() == 'E') {
        power = with_exponent(text, at, power);
    }
    const auto tens = static_cast<std::int8_t>(power - decimals);
    std::optional<Decimal> value = normal_form(((tens >> 1) + Decimal::units + places - 1) & 0xFF,
                                               tens % 2 != 0 ? digits * 10 : digits);
    if (value) {
        value->head |= negative ? Decimal::sign_bit : 0;
        position = at;
    }
    return value;
}

std::string text_of(Decimal value) {
    if (value.is_zero()) {
        return "0";
    }
    const int hundreds_power = value.exponent() - Decimal::units;
    const bool is_plain = hundreds_power >= -1 && hundreds_power < places;
    std::string text = fmt::format("{:010}", value.digits % hundreds[places]);
    text.insert(is_plain ? 2 * (hundreds_power + 1) : 2, ".");
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    const bool has_one_digit = text.starts_with('0');
    if (!is_plain) {
        if (!has_one_digit) {
            text = fmt::format("{}.{}{}", text[0], text[1], text.size() > 2 ? text.substr(3) : "");
        }
        const int power = 2 * hundreds_power + (has_one_digit ? 0 : 1);
        const int size = std::abs(power);
        text += {'E', power < 0 ? '-' : '+', static_cast<char>('0' + size / 10),
                 static_cast<char>('0' + size % 10)};
    }
    return fmt::format("{}{}{}", value.is_negative() ? "-" : "", text.starts_with('.') ? "0" : "",
                       text.substr(has_one_digit ? 1 : 0));
}

Decimal without_tenth_digit(Decimal value) {
    return {value.head, value.digits < 10 * min_digits ? value.digits : value.digits / 10 * 10};
}

} // namespace fanfold::atari
