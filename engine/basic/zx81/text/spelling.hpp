#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold::zx81 {

/// Set in every code that has no shape of its own.
constexpr std::uint8_t token_bit = 64;

/// How LIST spells a keyword or any other such code, with its spaces.
ByteView spelling_of_token(std::uint8_t code);

} // namespace fanfold::zx81
