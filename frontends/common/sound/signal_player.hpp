#pragma once

#include "engine/base/random.hpp"
#include "frontends/common/sound/waveform.hpp"

#include <complex>

namespace fanfold::sound {

/// Makes a signal's samples as they are needed, so an hour of tape takes no more room than its
/// bytes.
class SignalPlayer {
public:
    explicit SignalPlayer(const Signal& signal, Time from = {});

    bool has_ended() const { return time_of(samples_made_) >= length_; }
    /// Adds its next samples to these.
    void add_to(std::span<float> samples);

private:
    struct Oscillator {
        double phase = 0;        ///< In waves.
        double symbol_phase = 0; ///< How far it has gone from one symbol to the next.
        std::complex<double> symbol = 1;
        std::complex<double> next_symbol = 1;
    };

    Time time_of(std::int64_t sample) const;
    double advance(Oscillator& oscillator, const Wave& wave, double seconds);

    Waveform waveform_;
    Time start_;
    Time length_;
    std::int64_t samples_made_ = 0;
    std::array<Oscillator, 2> oscillators_;
    Random scrambler_{1};
};

} // namespace fanfold::sound
