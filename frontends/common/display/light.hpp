#pragma once

#include "engine/devices/screen.hpp"

#include <array>

namespace fanfold::display {

/// Blue, green and red in proportion to their energy, from 0 to 1, and a spare lane. Light adds up
/// and colour codes do not, so whatever is averaged as light keeps its brightness. It is a vector
/// of GCC's and Clang's, which is one register on most processors.
using Light = float __attribute__((vector_size(16)));

using WholeLight = int __attribute__((vector_size(16)));

constexpr Light grey(float level) {
    return Light{level, level, level, level};
}
inline Light dimmer_of(Light a, Light b) {
    return a < b ? a : b;
}
inline Light brighter_of(Light a, Light b) {
    return a > b ? a : b;
}

/// sRGB's curve, as tables. Every colour comes back from its light unchanged.
class Gamma {
public:
    /// Light in this many steps tells the darkest codes apart.
    static constexpr int steps = 4095;

    static const Gamma& tables();

    Light light_of(Rgb colour) const {
        return Light{lights_[colour & 0xFF], lights_[colour >> 8 & 0xFF],
                     lights_[colour >> 16 & 0xFF], 0};
    }
    /// `codes` are from 0 to 255.
    Light light_of(Light codes) const {
        const auto code = __builtin_convertvector(codes + 0.5F, WholeLight);
        return Light{lights_[code[0]], lights_[code[1]], lights_[code[2]], 0};
    }
    /// Rounding may leave `light` a hair outside its range, but no more.
    std::uint8_t code_of(float light) const {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and lround is slow.
        return codes_[static_cast<std::size_t>(light * steps + 0.5F)];
    }

private:
    Gamma();

    std::array<float, 256> lights_{};
    std::array<std::uint8_t, steps + 1> codes_{};
};

} // namespace fanfold::display
