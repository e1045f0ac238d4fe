#pragma once

#include "engine/programs/program.hpp"

#include <functional>
#include <map>

// Describes command lines as plain data, so that only one file need include CLI11.
namespace fanfold {

/// What was typed after a command's name.
struct Arguments {
    std::vector<std::string> operands;
    /// Only those given, by name without dashes. A flag's value is "yes".
    std::map<std::string, std::string> options;

    bool has(const std::string& name) const { return options.contains(name); }
    std::string text(const std::string& name, std::string_view fallback = "") const;
    /// Nothing if the option was not given. Throws UsageError if it is out of range.
    std::optional<std::int64_t> number(const std::string& name, std::int64_t least,
                                       std::int64_t most) const;
    /// --seed, which has one range everywhere.
    std::optional<std::uint32_t> seed() const;
};

struct Operand {
    std::string name;
    std::string help;
    bool required = true;
    std::size_t most = 1;
};

struct Command {
    std::string name; ///< One or two words, as in "make maze".
    std::string summary;
    std::vector<std::string> examples;
    std::vector<Operand> operands;
    std::vector<ProgramOption> options;
    /// Returns the exit status.
    std::function<int(const Arguments&)> run;
};

/// An executable's whole `main`: answers --help and --version, runs `root` or one of `commands`,
/// and turns an Error into a message and status 1, or a UsageError into status 2.
int run_command_line(const Command& root, const std::vector<Command>& commands, int argc,
                     const char* const* argv);

/// A line for the user on standard error, and text on standard output. Neither can command a
/// terminal. `print` throws Error if it cannot write.
void tell(std::string_view message);
void print(std::string_view text);

/// For when no --seed is given.
std::uint32_t seed_from_clock();

} // namespace fanfold
