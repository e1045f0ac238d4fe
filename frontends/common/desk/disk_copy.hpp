#pragma once

#include "engine/devices/disk.hpp"

namespace fanfold::desk {

struct DiskCopy {
    std::string name;
    /// What to tell the user, if the name was taken.
    std::string news;
};

/// Puts a file on the disk under its own name, and keeps any other of that name as a backup. A
/// maze never replaces another, whose scores it would inherit: it gets a number, and brings its own
/// scores from beside `path`. Throws Error.
DiskCopy copy_to_disk(Disk& disk, const Disk& files, const std::string& path, ByteView bytes);

/// Whether it holds the scores of a maze that is beside it.
bool goes_with_maze(const Disk& files, const std::string& path);

/// The first of LINKED1.EXT and so on that holds these bytes, or else is new and now does.
std::string keep_linked_file(Disk& disk, const std::string& extension, ByteView bytes);

} // namespace fanfold::desk
