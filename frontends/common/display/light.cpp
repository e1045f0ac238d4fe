#include "frontends/common/display/light.hpp"

#include <cmath>

namespace fanfold::display {
namespace {

/// IEC 61966-2-1.
double decoded(double code) {
    const double level = code / 255;
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
}

} // namespace

const Gamma& Gamma::tables() {
    static const Gamma gamma;
    return gamma;
}

Gamma::Gamma() {
    int step = 0;
    for (int code = 0; code < std::ssize(lights_); ++code) {
        lights_[code] = static_cast<float>(decoded(code));
        for (const double end = decoded(code + 0.5) * steps; step < end && step <= steps; ++step) {
            codes_[step] = static_cast<std::uint8_t>(code);
        }
    }
}

} // namespace fanfold::display
