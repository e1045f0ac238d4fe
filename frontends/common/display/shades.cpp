#include "frontends/common/display/shades.hpp"

#include <algorithm>

namespace fanfold::display {
namespace {

/// From the middle of a scan line to its edge, and as many again to the middle of the gap.
constexpr int places_in_half_a_wave = 8;
/// How much of their depth the gaps lose as the beam goes from dark to white, and so widens.
constexpr float bloom = 0.85F;

/// How far light can swing both ways.
Light swing_of(Light light, float depth) {
    return dimmer_of(light * depth * (1 - bloom * light), 1 - light);
}

} // namespace

Shades::Shades(const Optics& optics)
    : middle_(optics.scan_lines > 0 ? places_in_half_a_wave : 0),
      places_(2 * static_cast<std::size_t>(middle_) + 1) {
    const Gamma& gamma = Gamma::tables();
    constexpr int lanes = 4;
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const float wave = (static_cast<float>(place) - middle_) / places_in_half_a_wave;
        for (int step = 0; step <= Gamma::steps; step += lanes) {
            Light light = (Light{0, 1, 2, 3} + static_cast<float>(step)) / float{Gamma::steps};
            light += swing_of(light, optics.scan_lines) * wave;
            const Light swing = swing_of(light, optics.mask);
            for (int lane = 0; lane < lanes; ++lane) {
                places_[place].lit[step + lane] = gamma.code_of(light[lane] + swing[lane]);
                places_[place].shaded[step + lane] = gamma.code_of(light[lane] - swing[lane]);
            }
        }
    }
}

} // namespace fanfold::display
