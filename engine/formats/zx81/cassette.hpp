#pragma once

#include "engine/base/bytes.hpp"

#include <chrono>
#include <vector>

// The ZX81's cassette signal as a WAV file: a name and then a memory image, a burst of four
// pulses for each 0 and of nine for each 1.
namespace fanfold::zx81 {

constexpr std::chrono::microseconds pulse{300};
constexpr std::chrono::microseconds rest_after_burst{1350};
constexpr int pulses_for_0 = 4;
constexpr int pulses_for_1 = 9;

Bytes write_cassette(ByteView signal);

/// The bytes of each recording that can be heard, channel by channel and in order.
/// The signal has no checksum, so some may be damaged. Throws Error if there is none.
std::vector<Bytes> read_cassette(ByteView wav);

/// The same from a bit for each sample, the highest first. It may find none.
std::vector<Bytes> read_sampled_bits(ByteView bits, int rate);

} // namespace fanfold::zx81
