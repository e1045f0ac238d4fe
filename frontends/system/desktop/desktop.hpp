#pragma once

#include "engine/base/bytes.hpp"
#include "engine/programs/environment.hpp"

#include <string>

namespace fanfold {

/// As Environment::watch, except that `path` is not empty. It need not exist yet.
std::unique_ptr<PrintSource> watch_for_printing(const std::string& path,
                                                const std::string& printout);

/// Prints on real paper through the system. Returns what to tell the user; throws Error if it
/// failed.
std::string send_to_system_printer(ByteView pdf);

/// Has the desktop show a page or a folder, without waiting for it. Returns what to tell the user,
/// and throws Error where there is no desktop.
std::string open_in_viewer(const std::string& path);

} // namespace fanfold
