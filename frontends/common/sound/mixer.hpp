#pragma once

#include "frontends/common/sound/signal_player.hpp"
#include "frontends/common/sound/tone_mixer.hpp"
#include "frontends/common/sound/volume.hpp"

#include <map>

namespace fanfold::sound {

/// All that is being heard. A front end's sound device draws its samples from here.
class Mixer {
public:
    void set_volume(int volume) { volume_ = volume; }
    /// Different sounds overlap. The same one follows itself, unless it would come too late.
    void play(Sound sound);
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time);
    /// It takes the place of any other.
    void play_signal(SignalPlayer signal) { signal_ = std::move(signal); }
    void stop_signal() { signal_.reset(); }

    bool is_silent() const;
    void fill(std::span<std::int16_t> samples);

private:
    int volume_ = default_volume;
    /// What is still to be heard of each.
    std::map<Sound, Samples> effects_;
    Samples tones_;
    ToneMixer tone_mixer_;
    std::optional<SignalPlayer> signal_;
};

} // namespace fanfold::sound
