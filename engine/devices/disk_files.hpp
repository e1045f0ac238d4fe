#pragma once

#include "engine/devices/disk.hpp"

#include <limits>

namespace fanfold {

/// The first `max` files in the top folder that are `wanted`. A file that makes `wanted` throw
/// Error is left out: it will explain itself if it is asked for by name. They are by
/// name, unless the disk offers the newest first, and then the samples come last.
std::vector<std::string> files_on(const Disk& disk,
                                  const std::function<bool(const std::string&)>& wanted,
                                  std::size_t max = std::numeric_limits<std::size_t>::max());

bool is_sample_name(std::string_view name);

/// Rescued work is kept as RESCUE1.EXT, RESCUE2.EXT and so on.
constexpr std::string_view rescue_stem = "RESCUE";
bool is_rescue_name(std::string_view name);

} // namespace fanfold
