#pragma once

#include "frontends/common/sound/mixer.hpp"

#include <mutex>

namespace fanfold::window {

/// The sound device, open only while it is in use. Without one, all is silent.
class Speaker {
public:
    ~Speaker();

    void set_volume(int volume);
    void play(Sound sound);
    void play_tones(std::span<const Tone> voices, std::chrono::microseconds time);
    void play_signal(const Signal& signal, sound::Time from);
    void stop_signal();
    /// An open device uses the processor even when it is silent.
    void close_if_idle();

private:
    /// False if there is no device.
    bool open();

    std::uint32_t device_ = 0;
    bool absent_ = false;
    /// SDL draws on the mixer from a thread of its own, so slow drawing cannot break up a tape.
    std::mutex mixer_guard_;
    sound::Mixer mixer_;
    std::chrono::steady_clock::time_point heard_at_;
};

} // namespace fanfold::window
