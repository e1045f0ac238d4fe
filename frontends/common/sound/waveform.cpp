#include "frontends/common/sound/waveform.hpp"

#include "engine/formats/zx81/cassette.hpp"
#include "frontends/common/sound/call.hpp"

#include <bit>

namespace fanfold::sound {
namespace {

using Kind = Signal::Kind;

/// With a start bit and a stop bit.
constexpr int bits_in_a_frame = 10;
/// The Atari's sound chip divides its 64 kHz by 12 for a 1, and by 16 for a 0.
constexpr Wave atari_mark{63'921.0 / 12, 0.09};
constexpr Wave atari_space{63'921.0 / 16, 0.09};
constexpr double pulse_level = 0.08;
constexpr double disk_level = 0.09;

Stretch steady(Time length, double level) {
    return {length, {Wave{0, level}}};
}

Time time_of_bit(const Signal& signal) {
    return Time(std::chrono::seconds(1)) / signal.baud;
}

Time time_of_byte(const Signal& signal, std::uint8_t byte) {
    if (signal.kind == Kind::AtariTape || signal.kind == Kind::AtariDisk) {
        return bits_in_a_frame * time_of_bit(signal);
    }
    const int ones = std::popcount(byte);
    return (ones * zx81::pulses_for_1 + (8 - ones) * zx81::pulses_for_0) * zx81::pulse +
           8 * zx81::rest_after_burst;
}

void add_zx81_byte(std::vector<Stretch>& stretches, std::uint8_t byte) {
    for (int bit = 7; bit >= 0; --bit) {
        const int pulses = (byte >> bit & 1) != 0 ? zx81::pulses_for_1 : zx81::pulses_for_0;
        for (int count = 0; count < pulses; ++count) {
            stretches.push_back(steady(zx81::pulse / 2, pulse_level));
            stretches.push_back(steady(zx81::pulse / 2, -pulse_level));
        }
        stretches.push_back(steady(zx81::rest_after_burst, 0));
    }
}

/// A 0, the bits from the lowest, and a 1.
void add_atari_byte(std::vector<Stretch>& stretches, std::uint8_t byte, Time bit_time) {
    const int frame = byte << 1 | 1 << (bits_in_a_frame - 1);
    for (int bit = 0; bit < bits_in_a_frame; ++bit) {
        stretches.push_back({bit_time, {(frame >> bit & 1) != 0 ? atari_mark : atari_space}});
    }
}

} // namespace

Time length_of(const Signal& signal) {
    Time length{};
    if (signal.kind == Kind::Call) {
        for (const CallStep& step : steps_of_call(signal.baud)) {
            length += step.stretch.length;
        }
    }
    for (const Signal::Block& block : signal.blocks) {
        length += block.gap_before;
        for (const std::uint8_t byte : block.bytes) {
            length += time_of_byte(signal, byte);
        }
    }
    return length;
}

const Stretch& Waveform::at(Time time) {
    while (end_ <= time) {
        if (next_ == stretches_.size()) {
            stretches_.clear();
            next_ = 0;
            read_on();
        }
        end_ += stretches_[next_++].length;
    }
    return stretches_[next_ - 1];
}

void Waveform::read_on() {
    if (signal_.kind == Kind::Call && end_ == Time{}) {
        for (const CallStep& step : steps_of_call(signal_.baud)) {
            stretches_.push_back(step.stretch);
        }
        return;
    }
    if (byte_ && *byte_ == signal_.blocks[block_].bytes.size()) {
        byte_.reset();
        ++block_;
    }
    if (block_ == signal_.blocks.size()) {
        stretches_.push_back(steady(std::chrono::hours(1), 0));
        return;
    }
    const Signal::Block& block = signal_.blocks[block_];
    if (!byte_) {
        byte_ = 0;
        stretches_.push_back(
            {block.gap_before, {signal_.kind == Kind::AtariTape ? atari_mark : Wave{}}});
        return;
    }
    const std::uint8_t byte = block.bytes[(*byte_)++];
    if (signal_.kind == Kind::AtariTape) {
        add_atari_byte(stretches_, byte, time_of_bit(signal_));
    } else if (signal_.kind == Kind::AtariDisk) {
        // The voice that times the bits is too high to hear, but each byte leaves it turned over.
        // So the beep is at half the rate of the bytes, whatever they are.
        stretches_.push_back(
            steady(time_of_byte(signal_, byte), ++bytes_read_ % 2 == 0 ? disk_level : -disk_level));
    } else {
        add_zx81_byte(stretches_, byte);
    }
}

} // namespace fanfold::sound
