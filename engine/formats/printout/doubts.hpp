#pragma once

#include "engine/formats/printout/capture.hpp"

namespace fanfold::printout {

/// For two printouts whose ink agrees: why each may still differ, since a stream for another
/// printer can lose text inside codes. Else empty. Unless `is_level`, blank paper may differ.
std::array<std::string, 2> doubts_about(const Capture& a, const Capture& b, bool is_level);

} // namespace fanfold::printout
