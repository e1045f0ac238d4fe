#pragma once

#include "engine/programs/files/archives.hpp"
#include "frontends/system/command/command_line.hpp"

namespace fanfold::cli {

/// The same command, but a file that one of its first `inputs` operands names, and that is not
/// here, may be on the usual disk, as it may for the programs. The user is told when it is.
Command with_disk_inputs(Command command, std::size_t inputs = 1);

/// The host's files, and those inside its archives.
const ArchiveFiles& input_files();
/// One of those, or standard input for `-`. Throws Error, naming it.
Bytes read_input(const std::string& path, std::size_t limit);

} // namespace fanfold::cli
