#include "frontends/common/sound/effects.hpp"

#include "engine/base/random.hpp"

#include <algorithm>
#include <cmath>

namespace fanfold::sound {
namespace {

double square(double hertz, double time) {
    return std::fmod(time * hertz, 1.0) < 0.5 ? 1 : -1;
}

/// `wave` gives the level, from -1 to 1, at a time in seconds.
template <typename Shape>
Samples sampled(double seconds, double loudness, Shape wave) {
    Samples samples(static_cast<std::size_t>(seconds * sample_rate));
    double level = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / sample_rate;
        // Fading out avoids a pop.
        level += (wave(time) * std::min(1.0, (seconds - time) / 0.002) - level) * cone_response;
        samples[index] = static_cast<float>(level * loudness);
    }
    return samples;
}

} // namespace

Samples synthesise(Sound sound) {
    Random random(1);
    const auto noise = [&random] { return random.below(2001) / 1000.0 - 1; };
    switch (sound) {
    case Sound::KeyClick:
        return sampled(0.012, 0.14, [](double t) { return square(1000, t) * std::exp(-t * 300); });
    case Sound::Beep: return sampled(0.16, 0.1, [](double t) { return square(896, t); });
    case Sound::PrintHead:
        // The pins strike 960 columns a second, and each rings briefly.
        return sampled(0.025, 0.4, [&](double t) {
            return (0.75 + 0.25 * noise()) * std::exp(-std::fmod(t * 960, 1.0) * 2.2) *
                   square(2880, t);
        });
    case Sound::Sparks:
        // The ZX Printer's motor and belt, with a crackle as a stylus crosses the paper.
        return sampled(0.048, 0.3, [&](double t) {
            return 0.4 * square(125, t) + (t < 0.032 ? 0.75 : 0.15) * noise();
        });
    case Sound::PaperFeed: break;
    }
    return sampled(0.045, 0.22, [&](double t) { return 0.7 * square(180, t) + 0.4 * noise(); });
}

} // namespace fanfold::sound
