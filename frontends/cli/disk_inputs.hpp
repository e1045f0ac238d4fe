#pragma once

#include "frontends/system/command/command_line.hpp"

namespace fanfold::cli {

/// The same command, but a file that one of its first `inputs` operands names, and that is not
/// here, may be on the usual disk, as it may for the programs. The user is told when it is.
Command with_disk_inputs(Command command, std::size_t inputs = 1);

} // namespace fanfold::cli
