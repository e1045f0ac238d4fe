#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold {

/// Prints on real paper through the system. Returns what to tell the user; throws Error if it
/// failed.
std::string send_to_system_printer(ByteView pdf);

} // namespace fanfold
