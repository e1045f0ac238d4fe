#include "engine/devices/fx/code_reader.hpp"

#include <algorithm>
#include <utility>

namespace fanfold::fx {
namespace {

using namespace std::string_view_literals;

/// As many different ones as there can be.
constexpr std::size_t max_stops = 255;
constexpr std::size_t raster_header_size = 8;
constexpr ByteView remote_mode_start = "\x1B(R\x08\0\0REMOTE1"sv;

} // namespace

std::size_t bytes_per_column(int mode) {
    return mode < 32 ? 1 : mode < 64 ? 3 : 6;
}

bool CodeReader::claims(std::uint8_t byte) const {
    if (!code_.empty() || byte >= ' ') {
        return !code_.empty();
    }
    if (byte == escape) {
        return !model_->codes.empty() || !model_->shared_letters.empty();
    }
    const ModelCode* row = model_->find(Bytes(1, static_cast<char>(byte)));
    return row != nullptr && row->arguments > 0;
}

std::optional<Bytes> CodeReader::take(std::uint8_t byte) {
    code_ += static_cast<char>(byte);
    if (code_.size() >= wanted_) {
        wanted_ = code_.size() == 1 ? 2 : length();
    }
    if (code_.size() < wanted_) {
        return std::nullopt;
    }
    has_seen_24_pins_ |=
        code_[1] == '*' && code_.size() > 2 && bytes_per_column(byte_at(code_, 2)) > 1;
    if (code_[1] == 'x' || code_[1] == '@') {
        letter_quality_ = code_[1] == 'x' && byte % 2 == 1;
    }
    wanted_ = part_at_ = given_ = 0;
    return std::exchange(code_, {});
}

std::size_t CodeReader::length() {
    const ModelCode* row = model_->find(code_);
    if (row == nullptr) {
        return model_->shares(code_) ? epsons_length() : 2;
    }
    switch (row->arguments) {
    case counted_bytes: return counted_length(2, 1);
    case list_of_stops: return stops_length(2);
    default: return row->name.size() + row->arguments;
    }
}

std::size_t CodeReader::epsons_length() {
    const auto among = [&](ByteView letters) { return letters.find(code_[1]) != letters.npos; };
    switch (code_[1]) {
    case '*': return code_.size() < 3 ? 3 : counted_length(3, bytes_per_column(byte_at(code_, 2)));
    case '^': return counted_length(3, 2);
    case '(': return code_.starts_with(remote_mode_start) ? remote_length() : counted_length(3, 1);
    case '[': return counted_length(3, 1);
    case 'B':
    case 'D': return stops_length(2);
    case 'b': return stops_length(3);
    case 'C': return code_.size() > 2 && code_[2] == 0 ? 4 : 3;
    case '&': return characters_length();
    case '.': return raster_length();
    default: break;
    }
    if (among("KLYZ")) {
        return counted_length(2, 1);
    }
    if (among(":X")) {
        return 5;
    }
    return among("$\\?cef") ? 4 : among(" !%+-/3AIJNQRSUWaijklmpqrstwx\x19") ? 3 : 2;
}

std::size_t CodeReader::counted_length(std::size_t count_at, std::size_t bytes_each) const {
    const std::size_t data_at = count_at + 2;
    return code_.size() < data_at ? data_at : data_at + little16_at(code_, count_at) * bytes_each;
}

/// A list of tab stops ends at a zero, or at any stop that is less than the one before.
std::size_t CodeReader::stops_length(std::size_t first_at) const {
    if (code_.size() <= first_at) {
        return first_at + 1;
    }
    const std::size_t last = code_.size() - 1;
    const bool has_ended = code_[last] == 0 || last == first_at + max_stops ||
                           (last > first_at && byte_at(code_, last) < byte_at(code_, last - 1));
    return code_.size() + (has_ended ? 0 : 1);
}

std::size_t CodeReader::characters_length() {
    if (code_.size() < characters_header_size) {
        return characters_header_size;
    }
    const std::size_t count = std::max(0, byte_at(code_, 4) - byte_at(code_, 3) + 1);
    if (!takes_large_characters()) {
        return characters_header_size + count * draft_character_size;
    }
    // Each has three bytes of spacing, of which the second counts its columns of three bytes.
    for (part_at_ = std::max(part_at_, characters_header_size); given_ < count; ++given_) {
        if (code_.size() < part_at_ + 3) {
            return part_at_ + 3;
        }
        part_at_ += 3 + std::size_t{3} * byte_at(code_, part_at_ + 1);
    }
    return part_at_;
}

std::size_t CodeReader::raster_length() {
    if (code_.size() < raster_header_size) {
        return raster_header_size;
    }
    const int compression = byte_at(code_, 2);
    const std::size_t size = byte_at(code_, 5) * ((little16_at(code_, 6) + std::size_t{7}) / 8);
    if (compression == 0) {
        return raster_header_size + size;
    }
    part_at_ = std::max(part_at_, raster_header_size);
    if (compression != 1) {
        return tiff_length();
    }
    while (given_ < size) {
        if (code_.size() <= part_at_) {
            return part_at_ + 1;
        }
        const std::size_t counter = byte_at(code_, part_at_);
        const bool repeats = counter >= 128;
        given_ += repeats ? 257 - counter : counter + 1;
        part_at_ += repeats ? 2 : counter + 2;
    }
    return part_at_;
}

/// Each command's top three bits say what it is. The rest are a number, or the size of one.
std::size_t CodeReader::tiff_length() {
    constexpr std::uint8_t leave = 0xE3;
    constexpr int transfer = 1;
    constexpr int move_down = 3;
    while (part_at_ < code_.size() && byte_at(code_, part_at_) != leave) {
        const int kind = byte_at(code_, part_at_) >> 5;
        std::size_t number = byte_at(code_, part_at_) & 0x1F;
        const std::size_t number_size = kind <= move_down && number >= 16 ? number % 4 : 0;
        if (code_.size() <= part_at_ + number_size) {
            return part_at_ + number_size + 1;
        }
        if (number_size > 0) {
            number =
                number_size == 1 ? byte_at(code_, part_at_ + 1) : little16_at(code_, part_at_ + 1);
        }
        part_at_ += 1 + number_size + (kind == transfer ? number : 0);
    }
    return part_at_ + 1;
}

/// Each command is two letters and a count of bytes. ESC and three zeros is the last.
std::size_t CodeReader::remote_length() {
    part_at_ = std::max(part_at_, remote_mode_start.size());
    while (part_at_ + 4 <= code_.size() && byte_at(code_, part_at_) != escape) {
        part_at_ += std::size_t{4} + little16_at(code_, part_at_ + 2);
    }
    return part_at_ + 4;
}

} // namespace fanfold::fx
