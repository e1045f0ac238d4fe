#pragma once

#include "engine/base/bytes.hpp"

#include <span>
#include <vector>

namespace fanfold {

/// A file built into the executable.
struct Asset {
    std::string_view name;
    ByteView bytes;
};

/// Everything under assets/, named by its path from there. The build defines it.
std::span<const Asset> built_in_assets();

ByteView asset(std::string_view name);

/// The assets below `folder`, named by their paths from it.
std::vector<Asset> assets_in(std::string_view folder);

} // namespace fanfold
