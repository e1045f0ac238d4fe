#pragma once

#include "engine/devices/disk.hpp"

namespace fanfold::mazed {

/// For whoever keeps the disk: these name paths.
using Notify = std::function<void(std::string_view notice)>;

/// A file that is read, changed and replaced whole. Every failure is an Error.
struct TableFile {
    Disk& disk;
    std::string name;
    std::size_t limit = 0;
    bool is_private = false;

    /// Empty if there is no such file.
    Bytes read() const;
    /// If the old file had `damage`, it is kept aside first.
    void write(ByteView bytes, std::string_view damage, const Notify& notify) const;
};

} // namespace fanfold::mazed
