#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

namespace fanfold::book {

constexpr std::size_t prose_limit = 256 * kibibyte;

/// Each is to start a line, and an empty one stands for a blank line. In a file whose lines were
/// wrapped by hand, a long one runs on into the next. Throws Error if there is no text.
std::vector<std::string> paragraphs_of(std::string_view text);

} // namespace fanfold::book
