#pragma once

#include <string>

namespace fanfold::atari {

/// Replaces Compute!'s names for special characters, such as {CLEAR}, {3 SPACES} and {R}, with
/// characters that atascii_of_text knows. Any other braces are left alone.
std::string without_compute_names(std::string_view row);

} // namespace fanfold::atari
