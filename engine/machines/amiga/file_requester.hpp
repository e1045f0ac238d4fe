#pragma once

#include "engine/devices/disk.hpp"
#include "engine/machines/amiga/intuition.hpp"

namespace fanfold::amiga {

/// Whether a file, given by its path on the disk, is to be listed. If it throws Error, it is not.
using FileFilter = std::function<bool(const std::string&)>;

/// Asks for the name of a file on `disk`, which need not exist. Nothing if it is cancelled.
std::optional<std::string> request_file(Intuition& intuition, std::string title, const Disk& disk,
                                        std::string_view offered, const FileFilter& is_listed);

} // namespace fanfold::amiga
