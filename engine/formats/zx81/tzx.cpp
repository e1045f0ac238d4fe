#include "engine/formats/zx81/tzx.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/zx81/cassette.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace fanfold::zx81 {
namespace {

constexpr ByteView tzx_signature = "ZXTape!\x1A";
constexpr ByteView tzx_version = "\x01\x14";
constexpr std::uint8_t direct_recording = 0x15;
constexpr std::uint8_t generalised_data = 0x19;

/// A block is a head, which may end in a count, and then that many items.
struct BlockShape {
    std::uint8_t id;
    std::size_t head;
    std::size_t count_width = 0;
    std::size_t item_size = 1;
};

constexpr auto block_shapes = std::to_array<BlockShape>(
    {{0x10, 4, 2},    {0x11, 18, 3}, {0x12, 4},     {0x13, 1, 1, 2}, {0x14, 10, 3}, {0x15, 8, 3},
     {0x20, 2},       {0x21, 1, 1},  {0x22, 0},     {0x23, 2},       {0x24, 2},     {0x25, 0},
     {0x26, 2, 2, 2}, {0x27, 0},     {0x28, 2, 2},  {0x30, 1, 1},    {0x31, 2, 1},  {0x32, 2, 2},
     {0x33, 1, 1, 3}, {0x34, 8},     {0x35, 20, 4}, {0x40, 4, 3},    {0x5A, 9}});

std::size_t little_endian(ByteView bytes, std::size_t offset, std::size_t width) {
    std::size_t value = 0;
    while (width-- > 0) {
        value = value << 8 | byte_at(bytes, offset + width);
    }
    return value;
}

Bytes little32_of(std::size_t value) {
    return little16(value) + little16(value >> 16);
}

/// The block that `rest` starts with, after its ID. Every newer kind begins with its length.
ByteView block_of(std::uint8_t id, ByteView rest) {
    const auto known = std::ranges::find(block_shapes, id, &BlockShape::id);
    const BlockShape shape = known != block_shapes.end() ? *known : BlockShape{id, 4, 4};
    const std::size_t count =
        little_endian(rest, shape.head - shape.count_width, shape.count_width);
    return slice(rest, 0, shape.head + count * shape.item_size);
}

/// Nothing unless the data's alphabet is two symbols, as a ZX81's is.
std::optional<ByteView> signal_in(ByteView block) {
    constexpr std::size_t tables_at = 18;
    constexpr std::size_t pilot_run_size = 3;
    // At `counts`: symbols in the stream, most pulses in a symbol, symbols in the alphabet.
    const auto stream_length = [&](std::size_t counts) { return little_endian(block, counts, 4); };
    const auto alphabet_size = [&](std::size_t counts) -> std::size_t {
        const std::size_t symbols = byte_at(block, counts + 5);
        return (symbols == 0 ? 256 : symbols) * (1 + 2 * byte_at(block, counts + 4));
    };
    constexpr std::size_t pilot = 6;
    constexpr std::size_t data = 12;
    if (stream_length(data) == 0 || byte_at(block, data + 5) != 2) {
        return std::nullopt;
    }
    const std::size_t pilot_size =
        stream_length(pilot) == 0 ? 0
                                  : alphabet_size(pilot) + stream_length(pilot) * pilot_run_size;
    return slice(block, tables_at + pilot_size + alphabet_size(data), stream_length(data) / 8);
}

/// One with under 8,000 samples a second could not hold a ZX81's pulses.
std::vector<Bytes> signals_sampled_in(ByteView block) {
    constexpr std::size_t samples_at = 8;
    const int rate = 3'500'000 / std::max<int>(1, little16_at(block, 0));
    return rate < 8000 ? std::vector<Bytes>() : read_sampled_bits(block.substr(samples_at), rate);
}

/// Times are in cycles of 3.5 MHz.
Bytes burst_symbol(int pulses, int max_pulses) {
    constexpr std::size_t high = 530;
    constexpr std::size_t low = 520;
    constexpr std::size_t rest = 4689;
    Bytes symbol = "\x03"; // It starts high.
    for (int count = 1; count <= pulses; ++count) {
        symbol += little16(high) + little16(count < pulses ? low : rest);
    }
    symbol.resize(1 + 4 * max_pulses, '\0');
    return symbol;
}

} // namespace

std::vector<Bytes> read_tzx(ByteView bytes) {
    if (!bytes.starts_with(tzx_signature)) {
        throw Error("this is not a TZX file: it does not start with ZXTape!");
    }
    std::vector<Bytes> signals;
    for (std::size_t at = tzx_signature.size() + tzx_version.size(); at < bytes.size();) {
        try {
            const std::uint8_t id = byte_at(bytes, at);
            const ByteView block = block_of(id, bytes.substr(at + 1));
            if (const auto signal = id == generalised_data ? signal_in(block) : std::nullopt) {
                signals.emplace_back(*signal);
            } else if (id == direct_recording) {
                std::ranges::move(signals_sampled_in(block), std::back_inserter(signals));
            }
            at += 1 + block.size();
        } catch (const Error&) {
            throw Error("the tape is cut short or damaged in the block at byte {}", at);
        }
    }
    if (signals.empty()) {
        throw Error("the TZX file holds no ZX81 program: it may be a Spectrum's");
    }
    return signals;
}

Bytes write_tzx(ByteView signal) {
    constexpr std::size_t milliseconds_after = 1000;
    const Bytes no_pilot(6, '\0');
    const Bytes block = little16(milliseconds_after) + no_pilot + little32_of(8 * signal.size()) +
                        Bytes{2 * pulses_for_1, 2} + burst_symbol(pulses_for_0, pulses_for_1) +
                        burst_symbol(pulses_for_1, pulses_for_1) + Bytes(signal);
    return Bytes(tzx_signature) + Bytes(tzx_version) + char{generalised_data} +
           little32_of(block.size()) + block;
}

} // namespace fanfold::zx81
