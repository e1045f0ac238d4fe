#pragma once

#include "engine/base/text.hpp"
#include "tests/support/grid_checker.hpp"

// For the programs that hold a dialogue of typed lines.
namespace fanfold::test {

/// Keys for Play::press from plain text, in which `|` is Enter. The screen is kept after each.
inline std::string replies(std::string_view text) {
    return join(split(join(split(text, ' '), "<space>"), '|'), "<enter>\n");
}

/// A screen's words with single spaces between, so that a message may be sought however it wraps.
inline std::string unwrapped(const std::string& screen_text) {
    return join(words_in({screen_text}), " ");
}

} // namespace fanfold::test
