#pragma once

#include "engine/base/random.hpp"

namespace fanfold {

/// How much worse a move may make things: minus the temperature times the logarithm of a random
/// fraction. It is worked in integers so that every machine agrees.
inline int tolerance(int temperature, Random& random) {
    constexpr int log2_e_in_256ths = 369;
    const std::uint32_t draw = random.next() | 1;
    const int zeros = std::countl_zero(draw);
    const auto mantissa = static_cast<int>((draw << zeros) >> 23 & 255);
    return temperature * ((zeros + 1) * 256 - mantissa) / log2_e_in_256ths;
}

} // namespace fanfold
