#include "frontends/window/speaker.hpp"

#include "frontends/system/files/console.hpp"

#include <SDL.h>

#include <utility>

namespace fanfold::window {
namespace {

constexpr std::chrono::seconds idle_time{4};
/// 23 ms.
constexpr Uint16 samples_at_a_time = 1024;

} // namespace

Speaker::~Speaker() {
    SDL_CloseAudioDevice(device_);
}

void Speaker::set_volume(int volume) {
    const std::scoped_lock lock(mixer_guard_);
    mixer_.set_volume(volume);
}

void Speaker::play(Sound sound) {
    if (open()) {
        const std::scoped_lock lock(mixer_guard_);
        mixer_.play(sound);
    }
}

void Speaker::play_tones(std::span<const Tone> voices, std::chrono::microseconds time) {
    if (open()) {
        const std::scoped_lock lock(mixer_guard_);
        mixer_.play_tones(voices, time);
    }
}

void Speaker::play_signal(const Signal& signal, sound::Time from) {
    if (open()) {
        sound::SignalPlayer player(signal, from);
        const std::scoped_lock lock(mixer_guard_);
        mixer_.play_signal(std::move(player));
    }
}

void Speaker::stop_signal() {
    const std::scoped_lock lock(mixer_guard_);
    mixer_.stop_signal();
}

void Speaker::close_if_idle() {
    const auto now = std::chrono::steady_clock::now();
    if (const std::scoped_lock lock(mixer_guard_); !mixer_.is_silent()) {
        heard_at_ = now;
    }
    if (device_ != 0 && now - heard_at_ > idle_time) {
        SDL_CloseAudioDevice(std::exchange(device_, 0));
    }
}

bool Speaker::open() {
    heard_at_ = std::chrono::steady_clock::now();
    if (device_ != 0 || absent_) {
        return !absent_;
    }
    // ALSA fills standard error with complaints when there is no sound card.
    const MutedErrors muted;
    const SDL_AudioSpec wanted{.freq = sound::sample_rate,
                               .format = AUDIO_S16SYS,
                               .channels = 1,
                               .samples = samples_at_a_time,
                               .callback =
                                   [](void* self, Uint8* bytes, int size) {
                                       auto& speaker = *static_cast<Speaker*>(self);
                                       const std::scoped_lock lock(speaker.mixer_guard_);
                                       speaker.mixer_.fill({reinterpret_cast<std::int16_t*>(bytes),
                                                            size / sizeof(std::int16_t)});
                                   },
                               .userdata = this};
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0 || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) {
        device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        SDL_PauseAudioDevice(device_, 0);
    }
    absent_ = device_ == 0;
    return !absent_;
}

} // namespace fanfold::window
