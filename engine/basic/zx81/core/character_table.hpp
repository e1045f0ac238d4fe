#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold::zx81 {

/// What the last 512 bytes of the ROM stand for: eight rows of dots for each of the 64 characters.
/// Programs PEEK them to draw large letters. The letters' shapes are our own.
ByteView character_table();

} // namespace fanfold::zx81
