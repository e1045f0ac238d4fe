#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

namespace fanfold::atari {

struct TokenisedLine {
    /// As it is stored. Only the header, if there was nothing after the number.
    Bytes bytes;
    /// To follow those that there were. None if the line has an error.
    std::vector<Bytes> new_variables;
    /// If so, the line is stored as it was typed, with the place marked in inverse video.
    bool has_error = false;
    /// That place, counted in the text.
    std::size_t error_place = 0;

    int number() const { return little16_at(bytes, 0); }
};

/// `text` is ATASCII without its end of line. Throws Fault for a line that is too long or complex,
/// has too many variables, or starts with a number that no line could have.
TokenisedLine tokenise(ByteView text, const std::vector<Bytes>& variables);

Bytes in_capitals_outside_quotes(ByteView line);

} // namespace fanfold::atari
