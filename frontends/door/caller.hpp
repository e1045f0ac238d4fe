#pragma once

#include "engine/formats/dropfile/drop_file.hpp"

namespace fanfold::door {

/// `path` is a drop file or the folder that holds one, in any letter case. Throws Error.
Caller load_caller(const std::string& path);

} // namespace fanfold::door
