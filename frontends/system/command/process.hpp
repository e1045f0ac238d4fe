#pragma once

#include <string>
#include <vector>

namespace fanfold {

// These are native.

/// Readies the standard streams, and returns the words after the program's name, in UTF-8.
std::vector<std::string> start_process(int argc, const char* const* argv);

/// Closes a console that was opened only for this process, as on a double click.
void close_own_console();

/// In a message box, if nobody is reading standard error.
void show_unseen_error(const std::string& message);

} // namespace fanfold
