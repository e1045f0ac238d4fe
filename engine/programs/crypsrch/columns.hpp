#pragma once

#include <string>
#include <vector>

// Lists of ASCII entries, laid out as lines of at most `width` characters.
namespace fanfold::crypsrch {

/// As many equal columns as fit, to be read downwards.
std::vector<std::string> in_columns(const std::vector<std::string>& entries, int width);

/// One entry after another, for a list whose columns would be too tall.
std::vector<std::string> run_on(const std::vector<std::string>& entries, int width);

} // namespace fanfold::crypsrch
