#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold::cli {

/// For `fanfold check`: the maze's measures, and its shortest route drawn and spelled out.
std::string describe_maze(const std::string& name, ByteView bytes);

} // namespace fanfold::cli
