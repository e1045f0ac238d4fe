#pragma once

#include <string>

namespace fanfold {

/// Has the desktop show a page or a folder, without waiting for it. Returns what to tell the user,
/// and throws Error where there is no desktop.
std::string open_in_viewer(const std::string& path);

} // namespace fanfold
