#include "engine/base/random.hpp"
#include "frontends/window/speaker.hpp"

#include <cmath>

namespace fanfold::window {
namespace {

double square(double hertz, double time) {
    return std::fmod(time * hertz, 1.0) < 0.5 ? 1 : -1;
}

/// `wave` gives the level, from -1 to 1, at a time in seconds.
template <typename Wave>
std::vector<std::int16_t> sampled(double seconds, double loudness, Wave wave) {
    std::vector<std::int16_t> samples(static_cast<std::size_t>(seconds * sample_rate));
    double level = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double time = static_cast<double>(index) / sample_rate;
        // A small loudspeaker rounds the edges, and fading out avoids a pop.
        level += (wave(time) * std::min(1.0, (seconds - time) / 0.002) - level) * 0.55;
        samples[index] = static_cast<std::int16_t>(level * loudness * 32767);
    }
    return samples;
}

} // namespace

std::vector<std::int16_t> ToneMixer::mix(std::span<const Tone> tones,
                                         std::chrono::microseconds time) {
    constexpr double voice_amplitude = 0.1 * 32767;
    voices_.resize(tones.size());
    samples_owed_ += std::chrono::duration<double>(time).count() * sample_rate;
    std::vector<std::int16_t> samples(static_cast<std::size_t>(samples_owed_));
    samples_owed_ -= static_cast<double>(samples.size());
    for (std::int16_t& sample : samples) {
        double sum = 0;
        for (std::size_t index = 0; index < tones.size(); ++index) {
            const Tone& tone = tones[index];
            Voice& voice = voices_[index];
            voice.phase += 2 * tone.hertz / sample_rate;
            if (voice.phase >= 1) {
                voice.phase = std::fmod(voice.phase, 1.0);
                voice.is_high = tone.is_noise ? noise_.below(2) == 0 : !voice.is_high;
            }
            // A note too high for the samples would come out as a lower one.
            const bool audible = tone.is_noise || 2 * tone.hertz < sample_rate;
            sum += !audible ? 0 : voice.is_high ? tone.loudness : -tone.loudness;
        }
        level_ += (sum - level_) * 0.55;
        sample = static_cast<std::int16_t>(level_ * voice_amplitude);
    }
    return samples;
}

std::vector<std::int16_t> synthesise(Sound sound) {
    Random random(1);
    const auto noise = [&random] { return random.below(2001) / 1000.0 - 1; };
    switch (sound) {
    case Sound::KeyClick:
        return sampled(0.012, 0.14, [](double t) { return square(1000, t) * std::exp(-t * 300); });
    case Sound::Beep: return sampled(0.16, 0.1, [](double t) { return square(896, t); });
    case Sound::PrintHead:
        // The pins strike 960 columns a second, and each rings briefly.
        return sampled(0.025, 0.12, [&](double t) {
            return (0.6 + 0.5 * noise()) * std::exp(-std::fmod(t * 960, 1.0) * 5) * square(2880, t);
        });
    case Sound::Sparks:
        // The ZX Printer's motor and belt, with a crackle as a stylus crosses the paper.
        return sampled(0.048, 0.09, [&](double t) {
            return 0.45 * square(125, t) + (t < 0.032 ? 0.55 : 0.1) * noise();
        });
    case Sound::PaperFeed: break;
    }
    return sampled(0.045, 0.08, [&](double t) { return 0.7 * square(180, t) + 0.3 * noise(); });
}

} // namespace fanfold::window
