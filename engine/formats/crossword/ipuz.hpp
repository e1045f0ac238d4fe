#pragma once

#include "engine/base/bytes.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

// The crossword kind of the open .ipuz format, which is JSON.
namespace fanfold::crossword {

constexpr std::size_t ipuz_size_limit = 2 * mebibyte;
constexpr int ipuz_nesting_limit = 32;

Crossword read_ipuz(ByteView bytes, Changes& changes);
Bytes write_ipuz(const Crossword& puzzle);

} // namespace fanfold::crossword
