#include "engine/machines/atari/serial_signals.hpp"

#include "engine/formats/atari/cassette.hpp"

namespace fanfold::atari {
namespace {

constexpr int bus_baud = 19'200;
constexpr std::size_t bytes_in_a_sector = 128;
/// The rest of a sector links it to the next.
constexpr std::size_t file_bytes_in_a_sector = 125;

// An 810 turns once in 208 ms. These round its timing to a sector read in each half turn, and one
// written and verified in a turn and a half.
constexpr Milliseconds time_to_command{4};
constexpr Milliseconds time_to_find{32};
constexpr Milliseconds time_to_send{68};
constexpr Milliseconds time_to_write{238};
constexpr Milliseconds time_to_seek{200};

/// The drive acknowledges the command with A, and says C before the data and its checksum.
void read_sector(Signal& signal, ByteView data, Milliseconds delay = {}) {
    Bytes sector(data);
    sector.resize(bytes_in_a_sector);
    signal.blocks.push_back({time_to_command, "A"});
    signal.blocks.push_back(
        {time_to_find + delay, 'C' + sector + static_cast<char>(checksum_of(sector))});
}

/// It acknowledges the command and then the data, so writing only ticks.
void write_sector(Signal& signal, Milliseconds delay = {}) {
    signal.blocks.push_back({time_to_command, "A"});
    signal.blocks.push_back({time_to_send, "A"});
    signal.blocks.push_back({time_to_write + delay, "C"});
}

Signal directory_search() {
    Signal signal{.kind = Signal::Kind::AtariDisk, .baud = bus_baud};
    read_sector(signal, "");
    return signal;
}

} // namespace

Signal tape_signal(ByteView image) {
    const Cassette cassette = first_file_on(image);
    Signal signal{.kind = Signal::Kind::AtariTape, .baud = cassette.baud};
    for (const Cassette::Record& record : cassette.records) {
        signal.blocks.push_back({Milliseconds{record.gap_ms}, Bytes(record.bytes)});
    }
    return signal;
}

Signal disk_reading(ByteView file) {
    Signal signal = directory_search();
    for (std::size_t at = 0; at < file.size(); at += file_bytes_in_a_sector) {
        read_sector(signal, file.substr(at, file_bytes_in_a_sector),
                    at == 0 ? time_to_seek : Milliseconds{});
    }
    return signal;
}

Signal disk_writing(ByteView file) {
    Signal signal = directory_search();
    read_sector(signal, "");
    for (std::size_t at = 0; at < file.size(); at += file_bytes_in_a_sector) {
        write_sector(signal, at == 0 ? time_to_seek : Milliseconds{});
    }
    write_sector(signal, file.empty() ? Milliseconds{} : time_to_seek);
    write_sector(signal);
    return signal;
}

} // namespace fanfold::atari
