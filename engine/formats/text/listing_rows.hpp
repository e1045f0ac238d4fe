#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the two BASICs' text listings have in common.

namespace fanfold {

/// As in "lines 10, 20 and 5 more".
std::string lines_named(const std::vector<int>& numbers);

/// Throws Error if a row holds several numbered lines, as text from a web page may.
void require_line_breaks(std::string_view text, bool (*is_command)(std::string_view word));

/// Says that `quoted`, which is in `place`, means something else in the notation called `other`.
std::string notation_doubt(std::string_view quoted, std::string_view place, std::string_view other);

} // namespace fanfold
