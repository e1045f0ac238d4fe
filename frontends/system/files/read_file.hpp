#pragma once

#include "engine/base/bytes.hpp"

#include <string>

namespace fanfold {

/// A whole file or pipe; "-" is standard input. Reading stops as soon as `limit` is passed.
/// Throws Error, naming the path.
Bytes read_file(const std::string& path, std::size_t limit);

/// The same, but the file does not count as an input, so an output may still replace it.
Bytes peek_at_file(const std::string& path, std::size_t limit);

/// For messages: the path, or "standard input" for "-".
std::string input_name(const std::string& path);

/// The one guard on every output is the files that this process has read, which none may replace.
void note_input(const std::string& path);

/// Throws UsageError if `path` is one of them, under any name.
void require_not_an_input(const std::string& path);

} // namespace fanfold
