#pragma once

#include "engine/base/bytes.hpp"

#include <span>

// A data file as PRINT # writes it: ATASCII, with 0x9B after each record. decode_text reads one.
namespace fanfold::atari {

/// The records are printable ASCII, which keeps its codes.
Bytes write_records(std::span<const std::string> records);

/// Whether `bytes` is such a file, as opposed to another computer's text.
bool holds_records(ByteView bytes);

} // namespace fanfold::atari
