#pragma once

#include "engine/devices/signal.hpp"
#include "frontends/common/sound/samples.hpp"

#include <array>

namespace fanfold::sound {

struct Wave {
    /// Of a sine. With 0, the level is held steady.
    double hertz = 0;
    double level = 0;
    /// How often in a second its phase is scrambled, as by a modem's data.
    int symbols = 0;
};

/// A while for which a signal stays the same.
struct Stretch {
    Time length;
    std::array<Wave, 2> waves;
};

Time length_of(const Signal& signal);

/// Goes forwards through a signal. Only one byte's stretches are made at a time.
class Waveform {
public:
    explicit Waveform(Signal signal) : signal_(std::move(signal)) {}

    /// `time` is never less than before. Past the end there is silence.
    const Stretch& at(Time time);
    /// That of the stretch last given.
    Time end() const { return end_; }

private:
    void read_on();

    Signal signal_;
    std::size_t block_ = 0;
    /// Nothing until the block's gap has been read.
    std::optional<std::size_t> byte_;
    std::size_t bytes_read_ = 0;
    std::vector<Stretch> stretches_;
    std::size_t next_ = 0;
    Time end_{};
};

} // namespace fanfold::sound
