#pragma once

#include <string>
#include <string_view>

namespace fanfold {

/// Adds a whole line, however many processes are doing the same. The file is opened each time, so
/// it may be rotated. With no line it is only made. Throws Error.
void append_line(const std::string& path, std::string_view line);

} // namespace fanfold
