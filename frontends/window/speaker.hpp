#pragma once

#include "engine/devices/host.hpp"

#include <vector>

namespace fanfold::window {

constexpr int sample_rate = 22050;

std::vector<std::int16_t> synthesise(Sound sound);

/// The sound device, open only while it is in use. Without one, all is silent.
class Speaker {
public:
    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(Sound sound);
    /// An open device uses the processor even when it is silent.
    void close_if_idle();

private:
    void open();

    std::uint32_t device_ = 0;
    bool absent_ = false;
    std::chrono::steady_clock::time_point played_at_;
};

} // namespace fanfold::window
