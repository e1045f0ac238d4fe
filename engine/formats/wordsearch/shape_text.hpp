#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/text_file.hpp"
#include "engine/puzzles/wordsearch/maker/rules.hpp"

namespace fanfold::maker {

constexpr std::size_t shape_size_limit = 4 * mebibyte;

/// A picture of a grid, one character a cell. A space, `.`, `-`, `_` or `0` is a gap, and anything
/// else is a cell. Blank margins are dropped. Throws Error.
Mask read_shape(ByteView bytes, const TextDecoder& decoder = {});

} // namespace fanfold::maker
