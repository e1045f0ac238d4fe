#pragma once

#include "engine/base/options.hpp"
#include "frontends/system/files/console.hpp"

#include <functional>
#include <span>

// Describes command lines as plain data, so that only one file need include CLI11.
namespace fanfold {

struct Command {
    /// One word, or two as in "make maze", which must come after the command "make".
    std::string name;
    std::string summary;
    std::vector<std::string> examples;
    std::vector<Operand> operands;
    Options options;
    /// Returns the exit status. It is empty for a command that only leads to others.
    std::function<int(const Arguments&)> run;
};

/// `command`, with the options of the request that `run` is given.
template <typename Kind>
Command running(int (*run)(Kind&), Command command) {
    command.options = Kind().described_options();
    command.run = [run](const Arguments& arguments) {
        Kind request;
        request.take(arguments);
        return run(request);
    };
    return command;
}

/// An executable's whole `main`: answers --help and --version, runs `root` or one of `commands`,
/// and turns an Error into a message and status 1, or a UsageError into status 2. If there are
/// `commands`, the root has one operand, FILE.
int run_command_line(const Command& root, std::span<const Command> commands,
                     std::span<const std::string> words);

} // namespace fanfold
