#include "engine/formats/atari/cassette.hpp"

#include "engine/formats/atari/fault.hpp"

#include <optional>
#include <utility>

namespace fanfold::atari {
namespace {

constexpr std::size_t chunk_header_size = 8;
constexpr int baud_rate = 600;
constexpr std::size_t leader_ms = 19'200;
constexpr std::size_t gap_ms = 3000;
constexpr std::size_t short_gap_ms = 260;

// A record is the speed marks, a control byte, the data and a checksum.
constexpr ByteView speed_marks = "UU";
constexpr std::size_t data_at = 3;
constexpr std::size_t data_size = 128;
constexpr std::size_t checksum_at = data_at + data_size;

enum Control : std::uint8_t { Partial = 0xFA, Full = 0xFC, End = 0xFE };

Bytes chunk(ByteView tag, std::size_t extra, ByteView body) {
    return Bytes(tag) + little16(body.size()) + little16(extra) + Bytes(body);
}

Bytes record_of(ByteView data) {
    const Control control = data.empty() ? End : data.size() < data_size ? Partial : Full;
    Bytes record = Bytes(speed_marks) + static_cast<char>(control) + Bytes(data);
    record.resize(checksum_at);
    if (control == Partial) {
        record.back() = static_cast<char>(data.size());
    }
    return record + static_cast<char>(checksum_of(record));
}

/// Nothing for the record that ends the file.
std::optional<ByteView> data_in(ByteView record, std::size_t number) {
    // Tapes made from sound often have a stray byte or two after the checksum.
    if (record.size() <= checksum_at || !record.starts_with(speed_marks)) {
        throw Fault(Status::BadFrame, "record {} is not a standard 132-byte record", number);
    }
    if (checksum_of(record.substr(0, checksum_at)) != byte_at(record, checksum_at)) {
        throw Fault(Status::BadChecksum, "record {} is damaged: its checksum is wrong", number);
    }
    const std::uint8_t control = byte_at(record, speed_marks.size());
    if (control == End) {
        return std::nullopt;
    }
    const std::size_t length = control == Partial ? byte_at(record, checksum_at - 1) : data_size;
    if (control != Full && length >= data_size) {
        throw Fault(Status::BadFrame, "record {} is damaged: its kind or length is wrong", number);
    }
    return record.substr(data_at, length);
}

/// The complete chunks, each with its header.
std::vector<ByteView> chunks_of(ByteView image) {
    require_size_within(image.size(), cassette_size_limit, "a cassette image");
    if (!image.starts_with("FUJI")) {
        throw Fault(Status::BadFrame, "this is not a cassette image: it does not begin with FUJI");
    }
    std::vector<ByteView> chunks;
    while (image.size() >= chunk_header_size &&
           image.size() >= chunk_header_size + little16_at(image, 4)) {
        chunks.push_back(image.substr(0, chunk_header_size + little16_at(image, 4)));
        image.remove_prefix(chunks.back().size());
    }
    return chunks;
}

/// CLOAD reads as much as a program's header promises, and so needs no record to end it.
bool is_whole_program(ByteView file) {
    constexpr int tables_at = 14;
    return file.size() >= tables_at && little16_at(file, 0) == 0 &&
           little16_at(file, 12) > little16_at(file, 2) &&
           std::ssize(file) >= tables_at + little16_at(file, 12) - little16_at(file, 2);
}

} // namespace

std::uint8_t checksum_of(ByteView bytes) {
    int sum = 0;
    for (const unsigned char byte : bytes) {
        sum += byte;
        sum -= sum > 0xFF ? 0xFF : 0;
    }
    return static_cast<std::uint8_t>(sum);
}

std::vector<Bytes> files_on_tape(ByteView image) {
    std::vector<Bytes> files;
    Bytes file;
    Bytes speed;
    bool has_records = false;
    for (const ByteView whole : chunks_of(image)) {
        const ByteView body = whole.substr(chunk_header_size);
        file += whole;
        speed = whole.starts_with("baud") ? Bytes(whole) : speed;
        has_records |= whole.starts_with("data");
        if (whole.starts_with("data") && body.size() > data_at &&
            byte_at(body, speed_marks.size()) == End) {
            files.push_back(std::exchange(file, chunk("FUJI", 0, "") + speed));
            has_records = false;
        }
    }
    files.insert(files.end(), has_records || files.empty() ? 1 : 0, file);
    return files;
}

Cassette first_file_on(ByteView image) {
    Cassette file{baud_rate};
    for (const ByteView whole : chunks_of(image)) {
        const std::size_t extra = little16_at(whole, 6);
        if (whole.starts_with("baud") && extra > 0) {
            file.baud = static_cast<int>(extra);
        } else if (whole.starts_with("data")) {
            file.records.push_back({extra, whole.substr(chunk_header_size)});
            const std::optional<ByteView> data =
                data_in(file.records.back().bytes, file.records.size());
            if (!data) {
                return file;
            }
            file.contents += *data;
        }
    }
    if (is_whole_program(file.contents)) {
        return file;
    }
    throw Fault(Status::NoAnswer, "the tape runs out at record {}, before the end of the file",
                file.records.size() + 1);
}

Bytes write_cassette(ByteView file, Gaps gaps) {
    Bytes image = chunk("FUJI", 0, "") + chunk("baud", baud_rate, "");
    for (std::size_t gap = leader_ms;; gap = gaps == Gaps::Long ? gap_ms : short_gap_ms) {
        const ByteView data = file.substr(0, data_size);
        image += chunk("data", gap, record_of(data));
        if (data.empty()) {
            return image;
        }
        file.remove_prefix(data.size());
    }
}

} // namespace fanfold::atari
