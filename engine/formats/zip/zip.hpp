#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

// ZIP archives in memory, which minizip reads. Every failure is an Error.

namespace fanfold::zip {

constexpr std::size_t size_limit = 64 * mebibyte;
constexpr std::size_t file_limit = 10'000;

struct Entry {
    /// With `/` between folders. It is only a label, and never leads out of the archive.
    std::string name;
    std::size_t size = 0;
    /// Among all of the archive's entries.
    std::size_t index = 0;
};

/// Without its folders, and the hidden files that a Mac adds.
std::vector<Entry> files_in(ByteView archive);
/// One that is larger than `limit` is refused unread.
Bytes extract(ByteView archive, const Entry& entry, std::size_t limit);

} // namespace fanfold::zip
