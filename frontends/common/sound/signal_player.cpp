#include "frontends/common/sound/signal_player.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace fanfold::sound {

SignalPlayer::SignalPlayer(const Signal& signal, Time from)
    : waveform_(signal), start_(from), length_(length_of(signal)) {
    // Winding on takes a moment, which a sound device cannot spare.
    waveform_.at(from);
}

/// Each sample is the mean over its time, so an edge need not fall between two.
void SignalPlayer::add_to(std::span<float> samples) {
    for (float& sample : samples) {
        Time now = time_of(samples_made_);
        const Time end = time_of(++samples_made_);
        double sum = 0;
        while (now < end) {
            const Stretch& stretch = waveform_.at(now);
            const Time part = std::min(end, waveform_.end()) - now;
            const double seconds = std::chrono::duration<double>(part).count();
            for (std::size_t index = 0; index < oscillators_.size(); ++index) {
                sum += advance(oscillators_[index], stretch.waves[index], seconds) * seconds;
            }
            now += part;
        }
        sample += static_cast<float>(sum * sample_rate);
    }
}

Time SignalPlayer::time_of(std::int64_t sample) const {
    const Time second = std::chrono::seconds(1);
    return start_ + sample / sample_rate * second + sample % sample_rate * second / sample_rate;
}

/// Returns the level half way through that time. The phase runs on from one pitch to the next.
double SignalPlayer::advance(Oscillator& oscillator, const Wave& wave, double seconds) {
    constexpr double turn = 2 * std::numbers::pi;
    if (wave.hertz == 0) {
        return wave.level;
    }
    const double angle = turn * (oscillator.phase + wave.hertz * seconds / 2);
    oscillator.phase = std::fmod(oscillator.phase + wave.hertz * seconds, 1.0);
    if (wave.symbols == 0) {
        return wave.level * std::sin(angle);
    }
    oscillator.symbol_phase += wave.symbols * seconds;
    if (oscillator.symbol_phase >= 1) {
        oscillator.symbol_phase -= 1;
        oscillator.symbol =
            std::exchange(oscillator.next_symbol, std::polar(1.0, turn * scrambler_.below(4) / 4));
    }
    // Gliding between symbols keeps the sound within its band.
    const double glide = (1 - std::cos(oscillator.symbol_phase * turn / 2)) / 2;
    const std::complex<double> point =
        oscillator.symbol * (1 - glide) + oscillator.next_symbol * glide;
    return wave.level * (point.real() * std::sin(angle) + point.imag() * std::cos(angle));
}

} // namespace fanfold::sound
