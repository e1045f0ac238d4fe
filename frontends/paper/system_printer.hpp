#pragma once

#include "engine/devices/paper.hpp"

namespace fanfold::paper {

/// Prints on real paper through `lp`. Returns what that said; throws Error if it failed.
std::string send_to_system_printer(const Paper& paper);

} // namespace fanfold::paper
