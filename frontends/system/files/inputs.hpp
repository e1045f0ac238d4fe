#pragma once

#include <string>

// The one guard on every output: the files that this process has read, which none may replace.
namespace fanfold {

/// For messages: the path, or "standard input" for "-".
std::string input_name(const std::string& path);

void note_input(const std::string& path);

/// Throws UsageError if `path` is one of them, under any name.
void require_not_an_input(const std::string& path);

} // namespace fanfold
