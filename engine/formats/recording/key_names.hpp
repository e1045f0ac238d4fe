#pragma once

#include "engine/devices/scripted_host.hpp"

namespace fanfold {

/// The text of a recording's `keys:` line, such as `25<enter><ctrl-p><left-press:10,4>`.
/// Parsing throws Error for a name that it does not know.
Cues parse_keys(std::string_view text);
std::string format_keys(const Cues& cues);

} // namespace fanfold
