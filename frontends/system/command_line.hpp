#pragma once

#include "frontends/common/run/arguments.hpp"
#include "frontends/system/console.hpp"

#include <functional>
#include <span>

// Describes command lines as plain data, so that only one file need include CLI11.
namespace fanfold {

/// Options that several commands take, which the help lists under a heading of their own.
struct OptionGroup {
    std::string heading;
    std::vector<ProgramOption> options;
};

struct Command {
    /// One word, or two as in "make maze", which must come after the command "make".
    std::string name;
    std::string summary;
    std::vector<std::string> examples;
    std::vector<Operand> operands;
    std::vector<ProgramOption> options;
    std::vector<OptionGroup> groups;
    /// Returns the exit status. It is empty for a command that only leads to others.
    std::function<int(const Arguments&)> run;

    /// Its own, and then its groups'.
    std::vector<ProgramOption> all_options() const;
};

/// An executable's whole `main`: answers --help and --version, runs `root` or one of `commands`,
/// and turns an Error into a message and status 1, or a UsageError into status 2.
int run_command_line(const Command& root, std::span<const Command> commands, int argc,
                     const char* const* argv);

} // namespace fanfold
