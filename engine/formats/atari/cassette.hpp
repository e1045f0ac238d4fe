#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

// The .cas image of a cassette data file.
namespace fanfold::atari {

constexpr std::size_t cassette_size_limit = mebibyte;

/// One file on a tape.
struct Cassette {
    struct Record {
        std::size_t gap_ms = 0;
        ByteView bytes; ///< Part of the image.
    };

    int baud = 0;
    std::vector<Record> records;
    Bytes contents;
};

/// Each file on a tape, as a tape of its own. They have not been checked.
std::vector<Bytes> files_on_tape(ByteView image);

/// These throw Fault if the tape is damaged.
Cassette first_file_on(ByteView image);
inline Bytes read_cassette(ByteView image) {
    return first_file_on(image).contents;
}

/// The sum of the bytes, with each carry added back in.
std::uint8_t checksum_of(ByteView bytes);

/// The tape stops between the records of a data file or a listing. CSAVE leaves it running.
enum class Gaps { Long, Short };

Bytes write_cassette(ByteView file, Gaps gaps = Gaps::Long);

} // namespace fanfold::atari
