#include "engine/formats/zx81/cassette.hpp"

#include "engine/base/error.hpp"
#include "engine/base/zx81_codes.hpp"
#include "engine/formats/wav/wav.hpp"
#include "engine/formats/zx81/tape_file.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <complex>
#include <numbers>
#include <numeric>

namespace fanfold::zx81 {
namespace {

using namespace std::chrono_literals;
using Time = std::chrono::microseconds;

constexpr double pulses_per_second = 1.0s / pulse;

constexpr int written_rate = 44'100;
constexpr std::int16_t written_level = 29'000;

/// The reader works on the tone's loudness at each tick.
constexpr Time tick = 100us;
/// The signal's level is judged afresh for each block of ticks, since a cassette's wanders.
constexpr std::size_t ticks_per_block = 250;
/// Of full scale. This is about -74 dB.
constexpr float silence = 0.0002F;
/// What is slower than this is hum or drift, and is taken off. The pulses come at 3,333 Hz.
constexpr double drift_hertz = 1000;
/// Of the level nearby. They are apart so that a ragged edge does not split a burst.
constexpr float burst_starts_above = 0.6F;
constexpr float burst_ends_below = 0.4F;
/// Fewer bytes than this are noise that happened to look like bits.
constexpr std::size_t shortest_recording = 32;

/// Measures the pulses' tone over the last two pulses. Hum, hiss, polarity and the shape that a
/// recorder gives the pulses all matter little to that, and much to counting them.
class ToneMeter {
public:
    explicit ToneMeter(int rate)
        : rate_(rate), turn_(std::polar(1.0, 2 * std::numbers::pi * pulses_per_second / rate)),
          drift_gain_(1 - std::exp(-2 * std::numbers::pi * drift_hertz / rate)) {}

    void hear(std::span<const float> samples) {
        for (const float sample : samples) {
            drift_ += (sample - drift_) * drift_gain_;
            window_[loudness.size() % window_.size()] += (sample - drift_) * phase_;
            phase_ *= turn_;
            for (clock_ += 1s / tick; clock_ >= rate_; clock_ -= rate_) {
                end_tick();
            }
        }
    }

    std::vector<float> loudness;

private:
    void end_tick() {
        const std::complex<double> sum = std::reduce(window_.begin(), window_.end());
        loudness.push_back(
            static_cast<float>(std::sqrt(std::norm(sum)) * pulses_per_second / rate_));
        window_[loudness.size() % window_.size()] = 0;
    }

    int rate_;
    std::complex<double> turn_;
    double drift_gain_;
    std::complex<double> phase_ = 1;
    double drift_ = 0;
    std::int64_t clock_ = 0;
    std::array<std::complex<double>, 2 * pulse / tick> window_{};
};

float nth_largest(std::span<const float> all, std::size_t rank) {
    std::vector<float> values(all.begin(), all.end());
    const auto nth = values.end() - 1 - static_cast<std::ptrdiff_t>(std::min(rank, all.size() - 1));
    std::ranges::nth_element(values, nth);
    return *nth;
}

/// The loudness of the bursts in each block. They fill about half of the time.
std::vector<float> burst_levels(std::span<const float> loudness) {
    std::vector<float> levels;
    for (std::size_t first = 0; first < loudness.size(); first += ticks_per_block) {
        const auto block =
            loudness.subspan(first, std::min(ticks_per_block, loudness.size() - first));
        levels.push_back(nth_largest(block, ticks_per_block / 5));
    }
    return levels;
}

struct Heard {
    Time start;
    Time end;
    Bytes bytes;
};

/// Turns bursts into bits, and each unbroken run of bits into a recording.
class BurstReader {
public:
    void burst(Time start, Time end) {
        const Time length = end - start;
        if (length < 2 * pulse) {
            return; // A click.
        }
        const Time rest = start - last_end_;
        if (rest < rest_after_burst / 2 || rest > 4 * rest_after_burst || length > 14 * pulse) {
            end_recording();
        }
        started_at_ = bits_ == 0 ? start : started_at_;
        last_end_ = end;
        byte_ = byte_ << 1 | (2 * length > (pulses_for_0 + pulses_for_1) * pulse ? 1 : 0);
        if (++bits_ % 8 == 0) {
            bytes_ += static_cast<char>(byte_);
        }
    }

    void end_recording() {
        const bool has_name =
            std::ranges::any_of(bytes_, [](std::uint8_t code) { return code >= inverse; });
        if (bytes_.size() >= shortest_recording && has_name) {
            recordings.push_back({started_at_, last_end_, bytes_});
        }
        bytes_.clear();
        bits_ = 0;
    }

    std::vector<Heard> recordings;

private:
    Time started_at_{};
    Time last_end_{};
    Bytes bytes_;
    unsigned byte_ = 0;
    std::size_t bits_ = 0;
};

std::vector<Heard> heard_above(float floor, std::span<const float> loudness,
                               std::span<const float> levels) {
    BurstReader reader;
    std::optional<Time> start;
    for (std::size_t index = 0; index < loudness.size(); ++index) {
        const std::size_t block = index / ticks_per_block;
        const float level = std::max({floor, levels[block - (block > 0 ? 1 : 0)], levels[block],
                                      levels[std::min(block + 1, levels.size() - 1)]});
        const Time now = tick * static_cast<int>(index);
        if (!start && loudness[index] > burst_starts_above * level) {
            start = now;
        } else if (start && loudness[index] < burst_ends_below * level) {
            reader.burst(*start, now);
            start.reset();
        }
    }
    reader.end_recording();
    return std::move(reader.recordings);
}

/// Nothing if it is silent.
std::optional<std::vector<Bytes>> recordings_in(std::vector<float> loudness) {
    // The file may stop on the last pulse.
    loudness.resize(loudness.size() + rest_after_burst / tick);
    const std::vector<float> levels = burst_levels(loudness);
    if (std::ranges::max(levels) <= silence) {
        return std::nullopt;
    }
    // Between recordings the local level is the hiss's, so the loudest second sets a floor. Under
    // that, only what starts as a program does is a quieter recording.
    float floor = nth_largest(levels, 1s / tick / ticks_per_block) / 4;
    std::vector<Heard> all = heard_above(floor, loudness, levels);
    for (int pass = 0; pass < 2; ++pass) {
        for (Heard& quiet : heard_above(floor /= 6, loudness, levels)) {
            const auto overlaps = [&quiet](const Heard& loud) {
                return loud.start < quiet.end && quiet.start < loud.end;
            };
            if (stated_size(TapeProgram::from_signal(quiet.bytes).image) &&
                std::ranges::none_of(all, overlaps)) {
                all.push_back(std::move(quiet));
            }
        }
    }
    std::ranges::sort(all, {}, &Heard::start);
    std::vector<Bytes> recordings(all.size());
    std::ranges::transform(all, recordings.begin(), &Heard::bytes);
    return recordings;
}

/// A recorder that was interrupted has not written the lengths. Empty for any other file.
Bytes with_lengths_mended(ByteView wav) {
    const std::size_t at = wav.substr(0, 4 * kibibyte).find(ByteView("data\0\0\0\0", 8));
    if (at == wav.npos || at < 8) {
        return "";
    }
    const auto rest_after = [wav](std::size_t place) {
        return little16(wav.size() - place) + little16((wav.size() - place) >> 16);
    };
    return Bytes(wav).replace(4, 4, rest_after(8)).replace(at + 4, 4, rest_after(at + 8));
}

} // namespace

Bytes write_cassette(ByteView signal) {
    std::vector<std::int16_t> samples;
    Time elapsed{};
    // Half a pulse is no whole number of samples, so the time runs on unrounded.
    const auto hold = [&](std::int16_t level, Time time) {
        elapsed += time;
        samples.resize(elapsed * written_rate / 1s, level);
    };
    hold(0, 2s);
    for (const std::uint8_t byte : signal) {
        for (int bit = 7; bit >= 0; --bit) {
            for (int left = (byte >> bit & 1) != 0 ? pulses_for_1 : pulses_for_0; left > 0;
                 --left) {
                hold(written_level, pulse / 2);
                hold(-written_level, pulse / 2);
            }
            hold(0, rest_after_burst);
        }
    }
    hold(0, 500ms);
    return write_wav(samples, written_rate);
}

std::vector<Bytes> read_cassette(ByteView wav) {
    const Bytes mended = with_lengths_mended(wav);
    wav = mended.empty() ? wav : mended;
    const WavLayout layout = wav_layout(wav);
    std::vector<Bytes> recordings;
    bool silent = true;
    for (int channel = 0; channel < layout.channels; ++channel) {
        ToneMeter meter(layout.rate);
        read_wav(wav, channel, [&](std::span<const float> samples) { meter.hear(samples); });
        if (auto heard = recordings_in(std::move(meter.loudness))) {
            silent = false;
            std::ranges::move(*heard, std::back_inserter(recordings));
        }
    }
    if (silent) {
        throw Error("the recording is silent at the pitch of a ZX81's signal");
    }
    if (recordings.empty()) {
        throw Error("no ZX81 signal was found in the recording");
    }
    return recordings;
}

std::vector<Bytes> read_sampled_bits(ByteView bits, int rate) {
    ToneMeter meter(rate);
    for (const std::uint8_t byte : bits) {
        std::array<float, 8> samples{};
        for (std::size_t bit = 0; bit < samples.size(); ++bit) {
            samples[bit] = (byte << bit & 0x80) != 0 ? 1 : -1;
        }
        meter.hear(samples);
    }
    return recordings_in(std::move(meter.loudness)).value_or(std::vector<Bytes>());
}

} // namespace fanfold::zx81
