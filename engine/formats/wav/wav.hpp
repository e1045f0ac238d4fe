#pragma once

#include "engine/base/bytes.hpp"

#include <functional>
#include <span>

// WAV files in memory.
namespace fanfold {

constexpr std::size_t wav_size_limit = 256 * mebibyte;
constexpr int wav_minute_limit = 30;

struct WavLayout {
    int rate = 0;
    int channels = 0;
    std::int64_t frames = 0;
};

/// Throws Error if it is not a sound file, or is past the limits.
WavLayout wav_layout(ByteView bytes);

// These three are libsndfile's work, or in a browser the browser's.

/// Throws Error if it is not a sound file.
WavLayout decoded_wav_layout(ByteView bytes);

/// Gives `take` one channel's samples, from -1 to 1, a block at a time.
void read_wav(ByteView bytes, int channel, const std::function<void(std::span<const float>)>& take);

/// Mono, 8 bits a sample.
Bytes write_wav(std::span<const std::int16_t> samples, int rate);

} // namespace fanfold
