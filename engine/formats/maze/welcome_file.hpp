#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/screen.hpp"

// A sysop's own screen: ANSI art as ANSI.SYS would draw it, or plain text.
namespace fanfold::maze {

constexpr std::size_t welcome_file_limit = 256 * kibibyte;
constexpr int welcome_columns = 80;
constexpr int max_welcome_rows = 200;

/// In the PC's colours, down to the last row that shows anything. The bytes are UTF-8 or code page
/// 437. Codes that draw nothing are dropped, and so is a SAUCE record. Throws Error.
Matrix<Cell> read_welcome(ByteView bytes);

} // namespace fanfold::maze
