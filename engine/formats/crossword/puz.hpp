#pragma once

#include "engine/base/bytes.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

#include <functional>

// Across Lite's .puz format.
namespace fanfold::crossword {

constexpr std::size_t puz_size_limit = 2 * mebibyte;

/// Reads again, in the encoding that the user names, text that was taken for Windows-1252.
using Recoder = std::function<std::string(const std::string&)>;

Crossword read_puz(ByteView bytes, Changes& changes, const Recoder& recode = {});
Bytes write_puz(const Crossword& puzzle, Changes& changes);

} // namespace fanfold::crossword
