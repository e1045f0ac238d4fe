#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold {

/// A whole file or pipe; "-" is standard input. Reading stops as soon as `limit` is passed.
/// Throws Error, naming the path.
Bytes read_file(const std::string& path, std::size_t limit);

/// The same, but the file does not count as an input, so an output may still replace it.
Bytes peek_at_file(const std::string& path, std::size_t limit);

} // namespace fanfold
