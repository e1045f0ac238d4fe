#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace fanfold {

/// A file's contents, as opposed to UTF-8 text.
using Bytes = std::string;
using ByteView = std::string_view;

constexpr std::size_t kibibyte = 1024;
constexpr std::size_t mebibyte = 1024 * kibibyte;

/// These throw Error past the end, so a file whose lengths lie cannot overrun a reader.
std::uint8_t byte_at(ByteView bytes, std::size_t offset);
std::uint16_t little16_at(ByteView bytes, std::size_t offset);
ByteView slice(ByteView bytes, std::size_t offset, std::size_t length);

/// The low 16 bits of `value`, low byte first.
Bytes little16(std::size_t value);

/// Throws Error when `size` is past `limit`; `what` is as in "a word list".
void require_size_within(std::size_t size, std::size_t limit, std::string_view what);

} // namespace fanfold
