#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace fanfold {

/// Starts a program from the PATH, with no shell. It reads the file `input`, and both its output
/// and its errors go to the file `output`. Nothing if it could not be started.
std::optional<pid_t> start_child(std::vector<std::string> words, const std::string& input,
                                 const std::string& output);

/// Waits for it, and returns whether it succeeded.
bool finish_child(pid_t child);

} // namespace fanfold
