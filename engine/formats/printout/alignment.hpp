#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fanfold::printout {

/// The places in `a` and `b` of a longest run of lines that both have, in order. Where they differ
/// in thousands of lines that each also has elsewhere, the run may not be the longest.
std::vector<std::pair<int, int>> common_lines(std::span<const std::uint64_t> a,
                                              std::span<const std::uint64_t> b);

} // namespace fanfold::printout
