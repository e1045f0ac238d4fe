#include "frontends/common/sound/tone_mixer.hpp"

namespace fanfold::sound {

Samples ToneMixer::mix(std::span<const Tone> tones, std::chrono::microseconds time) {
    /// Four voices together do not clip at the highest volume.
    constexpr double voice_amplitude = 0.088;
    voices_.resize(tones.size());
    samples_owed_ += std::chrono::duration<double>(time).count() * sample_rate;
    Samples samples(static_cast<std::size_t>(samples_owed_));
    samples_owed_ -= static_cast<double>(samples.size());
    for (float& sample : samples) {
        double sum = 0;
        for (std::size_t index = 0; index < tones.size(); ++index) {
            sum += next_level(voices_[index], tones[index]) * tones[index].loudness;
        }
        level_ += (sum - level_) * cone_response;
        sample = static_cast<float>(level_ * voice_amplitude);
    }
    return samples;
}

/// The mean over one sample, since an edge moved to the nearest sample would add false notes.
double ToneMixer::next_level(Voice& voice, const Tone& tone) {
    const double step = 2 * tone.hertz / sample_rate;
    // A note too high for the samples would come out as a lower one.
    if (step <= 0 || (step >= 1 && !tone.is_noise)) {
        return 0;
    }
    double sum = 0;
    double left = step;
    while (voice.phase + left >= 1) {
        sum += voice.level * (1 - voice.phase);
        left -= 1 - voice.phase;
        voice = {0, tone.is_noise && noise_.below(2) == 0 ? voice.level : -voice.level};
    }
    voice.phase += left;
    return (sum + voice.level * left) / step;
}

} // namespace fanfold::sound
