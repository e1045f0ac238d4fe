#pragma once

#include "frontends/common/run/arguments.hpp"

namespace fanfold {

/// The options that every program has.
const std::vector<ProgramOption>& common_options();

} // namespace fanfold
