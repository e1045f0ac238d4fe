#pragma once

#include "engine/devices/disk.hpp"
#include "engine/machines/amiga/intuition.hpp"

namespace fanfold::amiga {

/// Asks for the name of a file on `disk`, which need not exist. Nothing if it is cancelled.
std::optional<std::string> request_file(Intuition& intuition, std::string title, const Disk& disk,
                                        std::string_view offered);

} // namespace fanfold::amiga
