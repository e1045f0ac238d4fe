#include "engine/formats/wav/wav.hpp"

#include "engine/base/error.hpp"

namespace fanfold {
namespace {

constexpr int lowest_rate = 8000;
constexpr int highest_rate = 384'000;
constexpr int channel_limit = 8;

} // namespace

WavLayout wav_layout(ByteView bytes) {
    require_size_within(bytes.size(), wav_size_limit, "a WAV file");
    // The decoder would try its other formats on anything else.
    if (!bytes.starts_with("RIFF")) {
        throw Error("this is not a WAV file: it does not start with RIFF");
    }
    const WavLayout layout = decoded_wav_layout(bytes);
    if (layout.rate < lowest_rate || layout.rate > highest_rate) {
        throw Error("the sample rate is {} Hz: it must be from {} to {}", layout.rate, lowest_rate,
                    highest_rate);
    }
    if (layout.channels > channel_limit) {
        throw Error("it has {} channels: the limit is {}", layout.channels, channel_limit);
    }
    if (layout.frames > std::int64_t{layout.rate} * 60 * wav_minute_limit) {
        throw Error("too long: the limit for a WAV file is {} minutes", wav_minute_limit);
    }
    return layout;
}

} // namespace fanfold
