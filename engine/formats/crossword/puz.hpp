#pragma once

#include "engine/base/bytes.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

// Across Lite's .puz format.
namespace fanfold::crossword {

constexpr std::size_t puz_size_limit = 2 * mebibyte;

Crossword read_puz(ByteView bytes, Changes& changes);
Bytes write_puz(const Crossword& puzzle, Changes& changes);

} // namespace fanfold::crossword
