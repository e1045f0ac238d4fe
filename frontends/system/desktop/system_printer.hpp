#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold {

/// Prints on real paper through `lp`. Returns what that said; throws Error if it failed.
std::string send_to_system_printer(ByteView pdf);

} // namespace fanfold
