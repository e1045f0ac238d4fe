#include "engine/base/bytes.hpp"

#include "engine/base/error.hpp"

namespace fanfold {

ByteView slice(ByteView bytes, std::size_t offset, std::size_t length) {
    if (offset > bytes.size() || length > bytes.size() - offset) {
        throw Error("cut short: it ends at byte {}, and {} are needed", bytes.size(),
                    offset + length);
    }
    return bytes.substr(offset, length);
}

std::uint8_t byte_at(ByteView bytes, std::size_t offset) {
    return static_cast<std::uint8_t>(slice(bytes, offset, 1).front());
}

std::uint16_t little16_at(ByteView bytes, std::size_t offset) {
    return static_cast<std::uint16_t>(byte_at(bytes, offset) | byte_at(bytes, offset + 1) << 8);
}

Bytes little16(std::size_t value) {
    return {static_cast<char>(value & 0xFF), static_cast<char>(value >> 8 & 0xFF)};
}

void require_size_within(std::size_t size, std::size_t limit, std::string_view what) {
    if (size <= limit) {
        return;
    }
    const bool large = limit % mebibyte == 0;
    throw Error("too large: the limit for {} is {} {}", what, limit / (large ? mebibyte : kibibyte),
                large ? "MiB" : "KiB");
}

} // namespace fanfold
