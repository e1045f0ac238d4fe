#include "engine/basic/atari/core/maths.hpp"

#include "engine/formats/atari/fault.hpp"

#include <span>

namespace fanfold::atari {
namespace {

constexpr Decimal half{0x3F, 5000000000};
constexpr Decimal two{0x40, 200000000};
constexpr Decimal almost_one{0x3F, 9999999999};
constexpr Decimal right_angle{0x40, 9000000000};
constexpr Decimal half_pi{0x40, 157079632};
constexpr Decimal quarter_pi{0x3F, 7853981634};
constexpr Decimal one_degree{0x3F, 174532925};
constexpr Decimal log_of_e{0x3F, 4342944819};
constexpr Decimal root_of_ten{0x40, 316227766};

// Coefficients, the highest power first.
constexpr std::array<Decimal, 6> sine_series = {{{0xBD, 355149939},
                                                 {0x3E, 160442752},
                                                 {0xBE, 4681754355},
                                                 {0x3F, 796926239},
                                                 {0xBF, 6459640867},
                                                 half_pi}};
constexpr std::array<Decimal, 11> arctangent_series = {{{0x3E, 1605444900},
                                                        {0xBE, 9568384500},
                                                        {0x3F, 268799416},
                                                        {0xBF, 492789080},
                                                        {0x3F, 703152000},
                                                        {0xBF, 892291244},
                                                        {0x3F, 1108400911},
                                                        {0xBF, 1428315604},
                                                        {0x3F, 1999987744},
                                                        {0xBF, 3333333113},
                                                        almost_one}};
constexpr std::array<Decimal, 10> root_of_power_series = {{{0x3D, 1794190000},
                                                           {0x3D, 5733050000},
                                                           {0x3E, 554766200},
                                                           {0x3E, 3219622700},
                                                           {0x3F, 168603036},
                                                           {0x3F, 732032741},
                                                           {0x3F, 2543345675},
                                                           {0x3F, 6627373050},
                                                           {0x40, 115129255},
                                                           almost_one}};
constexpr std::array<Decimal, 10> log_series = {{{0x3F, 4915571108},
                                                 {0xBF, 5170494708},
                                                 {0x3F, 3920576195},
                                                 {0xBF, 439630355},
                                                 {0x3F, 1009301264},
                                                 {0x3F, 939080460},
                                                 {0x3F, 1242584742},
                                                 {0x3F, 1737120608},
                                                 {0x3F, 2895297117},
                                                 {0x3F, 8685889644}}};

Decimal polynomial(std::span<const Decimal> series, Decimal x) {
    Decimal sum = series.front();
    for (const Decimal& coefficient : series.subspan(1)) {
        sum = sum * x + coefficient;
    }
    return sum;
}

Decimal odd_polynomial(std::span<const Decimal> series, Decimal x) {
    return polynomial(series, x * x) * x;
}

/// Brings numbers near `centre` close to zero.
Decimal centred(Decimal x, Decimal centre) {
    return (x - centre) / (x + centre);
}

Decimal ten_to_whole(int exponent) {
    return {Decimal::units + (exponent >> 1), decimal_one.digits * (exponent % 2 != 0 ? 10 : 1)};
}

bool is_whole(Decimal x) {
    return x.exponent() >= Decimal::units && floor_of(x.magnitude()) == x.magnitude();
}

/// The last two digits before the point; 0 if they are past those that are kept.
int last_whole_digits(Decimal x) {
    for (int place = x.exponent() - Decimal::units; place < 4; ++place) {
        x.digits /= 100;
    }
    return x.exponent() > Decimal::units + 4 ? 0 : static_cast<int>(x.digits % 100);
}

/// A function's overflow is reported as `status`.
Decimal failing_as(Status status, Decimal (*function)(Decimal), Decimal x) {
    try {
        return function(x);
    } catch (const Fault&) {
        fail(status);
    }
}

Decimal ten_to(Decimal x) {
    constexpr int max_whole = 127;
    constexpr int underflows = 98;
    const int whole = x.exponent() < Decimal::units ? 0 : whole_of(x.magnitude());
    if (whole > max_whole) {
        fail(Status::Overflow);
    }
    const Decimal root = polynomial(root_of_power_series, x.magnitude() - decimal_of(whole));
    Decimal result = root * root;
    if (x.is_negative() && whole >= underflows) {
        // The power itself would overflow, though its reciprocal only vanishes.
        result = result * ten_to_whole(whole % 2);
        result.head += whole / 2;
    } else if (whole != 0) {
        result = result * ten_to_whole(whole);
    }
    return x.is_negative() ? decimal_one / result : result;
}

Decimal log_ten(Decimal x) {
    if (x.is_zero() || x.is_negative()) {
        fail(Status::BadValue);
    }
    const int whole =
        2 * (x.exponent() - Decimal::units) + (x.digits >= 10 * decimal_one.digits ? 1 : 0);
    const Decimal fraction =
        odd_polynomial(log_series, centred(x / ten_to_whole(whole), root_of_ten)) + half;
    return (whole < 0 ? decimal_of(-whole).negated() : decimal_of(whole)) + fraction;
}

/// Revision C makes the logarithm of 1 zero, by clearing only its exponent.
Decimal tidied_log(Decimal log) {
    const bool is_noise = log.head == Decimal::units - 5 && log.digits < 8 * decimal_one.digits;
    return is_noise ? Decimal{0, log.digits} : log;
}

Decimal quarter_wave(Decimal x) {
    return odd_polynomial(sine_series, x);
}

Decimal wave(Decimal angle, bool in_degrees, int quadrant) {
    Decimal turns = angle.magnitude() / (in_degrees ? right_angle : half_pi);
    if (const int whole_places = turns.exponent() - Decimal::units + 1; whole_places > 4) {
        fail(Status::BadValue);
    } else if (whole_places > 0) {
        quadrant += last_whole_digits(turns);
        Decimal whole = floor_of(turns);
        // QUIRK: the last two digits of the fraction go with the whole part.
        whole.digits += whole_places < 4 ? turns.digits % 100 : 0;
        turns = turns - whole;
    }
    const Decimal result =
        failing_as(Status::BadValue, quarter_wave, quadrant % 2 != 0 ? decimal_one - turns : turns);
    return quadrant % 4 >= 2 ? result.negated() : result;
}

Decimal radians_of_slope(Decimal value) {
    if (value.exponent() < Decimal::units) {
        return odd_polynomial(arctangent_series, value);
    }
    const Decimal angle =
        odd_polynomial(arctangent_series, centred(value.magnitude(), almost_one)) + quarter_pi;
    return value.is_negative() ? angle.negated() : angle;
}

} // namespace

Decimal sine(Decimal angle, bool in_degrees) {
    return wave(angle, in_degrees, angle.is_negative() ? 2 : 0);
}

Decimal cosine(Decimal angle, bool in_degrees) {
    return wave(angle, in_degrees, 1);
}

Decimal arctangent(Decimal value, bool in_degrees) {
    const Decimal radians = failing_as(Status::BadValue, radians_of_slope, value);
    return in_degrees ? radians / one_degree : radians;
}

Decimal exponential(Decimal value) {
    return failing_as(
        Status::BadValue, [](Decimal x) { return ten_to(x * log_of_e); }, value);
}

Decimal natural_log(Decimal value) {
    return tidied_log(log_ten(value) / log_of_e);
}

Decimal common_log(Decimal value) {
    return tidied_log(log_ten(value));
}

/// Newton's method, on the digits as a fraction.
Decimal square_root(Decimal value) {
    constexpr int max_rounds = 6;
    if (value.is_negative()) {
        fail(Status::BadValue);
    }
    if (value.is_zero()) {
        return value;
    }
    const Decimal fraction{Decimal::units - 1, value.digits};
    Decimal root = (two - fraction) * fraction;
    for (int round = 0; round < max_rounds; ++round) {
        root = (fraction / root - root) * half + root;
    }
    return root * ten_to_whole(value.head - fraction.head);
}

Decimal power(Decimal base, Decimal exponent) {
    if (exponent.is_zero()) {
        return decimal_one;
    }
    // QUIRK: from 1E60 up, the ROM takes an exponent for a fraction.
    const bool is_fraction = !is_whole(exponent) || exponent.exponent() >= Decimal::units + 30;
    if (base.is_zero() ? exponent.is_negative() : base.is_negative() && is_fraction) {
        fail(Status::BadValue);
    }
    if (base.is_zero()) {
        return base;
    }
    Decimal result = failing_as(Status::Overflow, ten_to, log_ten(base.magnitude()) * exponent);
    // A whole power of a whole number is rounded up, since the series falls short.
    if (is_whole(base) && is_whole(exponent) && !exponent.is_negative() && !is_whole(result)) {
        result = floor_of(result) + decimal_one;
    }
    return base.is_negative() && last_whole_digits(exponent) % 2 != 0 ? result.negated() : result;
}

} // namespace fanfold::atari
