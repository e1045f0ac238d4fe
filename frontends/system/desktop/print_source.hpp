#pragma once

#include "engine/programs/environment.hpp"

namespace fanfold {

/// As Environment::watch, except that `path` is not empty. It need not exist yet.
std::unique_ptr<PrintSource> watch_for_printing(const std::string& path,
                                                const std::string& printout);

} // namespace fanfold
