#include "frontends/common/sound/mixer.hpp"

#include "frontends/common/sound/effects.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>

namespace fanfold::sound {
namespace {

/// 40 ms. A sound that would come later than this is dropped.
constexpr std::size_t longest_backlog = sample_rate / 25;
/// A BASIC works out a sixth of a second at once, and then waits for it to pass.
constexpr std::size_t longest_tone_backlog = 8 * longest_backlog;

void append(Samples& waiting, const Samples& more) {
    waiting.insert(waiting.end(), more.begin(), more.end());
}

void move_into(Samples& sum, Samples& waiting) {
    const auto end = waiting.begin() + std::min(std::ssize(sum), std::ssize(waiting));
    std::transform(waiting.begin(), end, sum.begin(), sum.begin(), std::plus());
    waiting.erase(waiting.begin(), end);
}

} // namespace

void Mixer::play(Sound sound) {
    if (effects_[sound].size() <= longest_backlog) {
        append(effects_[sound], synthesise(sound));
    }
}

void Mixer::play_tones(std::span<const Tone> voices, std::chrono::microseconds time) {
    if (tones_.size() <= longest_tone_backlog) {
        append(tones_, tone_mixer_.mix(voices, time));
    }
}

bool Mixer::is_silent() const {
    return tones_.empty() && (!signal_ || signal_->has_ended()) &&
           std::ranges::all_of(effects_, [](const auto& effect) { return effect.second.empty(); });
}

void Mixer::fill(std::span<std::int16_t> samples) {
    Samples sum(samples.size());
    for (auto& [sound, waiting] : effects_) {
        move_into(sum, waiting);
    }
    move_into(sum, tones_);
    if (signal_) {
        signal_->add_to(sum);
    }
    const double gain = std::exp2((volume_ - default_volume) / 2.0);
    std::ranges::transform(sum, samples.begin(), [gain](float level) {
        return static_cast<std::int16_t>(std::clamp(level * gain, -1.0, 1.0) *
                                         std::numeric_limits<std::int16_t>::max());
    });
}

} // namespace fanfold::sound
