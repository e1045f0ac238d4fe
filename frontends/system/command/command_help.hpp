#pragma once

#include "frontends/system/command/command_line.hpp"

namespace fanfold {

/// The text of --help, in 80 columns. `typed` is all that names the command, as in "fanfold make",
/// and `below` has the commands that may follow that.
std::string help_of(const Command& command, const std::string& typed,
                    std::span<const Command> below);

} // namespace fanfold
