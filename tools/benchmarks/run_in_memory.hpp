#pragma once

#include "engine/devices/memory_disk.hpp"
#include "frontends/common/run/run.hpp"

namespace fanfold {

/// Runs a program on one file, until it ends or the host has no more keys.
inline void run_in_memory(std::string_view command, const std::string& name, ByteView contents,
                          Host& host) {
    const auto disk = std::make_shared<MemoryDisk>();
    disk->write(name, contents);
    Run({program_named(command), {{name}, {{"seed", "1"}}}}, {disk}).play(host);
}

} // namespace fanfold
