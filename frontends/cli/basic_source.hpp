#pragma once

#include "engine/base/options.hpp"
#include "engine/programs/files/dialect.hpp"
#include "engine/programs/files/program_source.hpp"

namespace fanfold::cli {

/// Where a command finds a BASIC program.
struct BasicSource : ProgramSource {
    /// --dialect and --notation.
    Options options();

    /// The path of the file that `operand` and --file lead to.
    std::string path_in(const std::string& operand) const;
    File read(const std::string& path) const;

    /// Those of `among` that --dialect allows. Throws UsageError if that leaves none.
    std::vector<Dialect> allowed(std::vector<Dialect> among = dialects()) const;

    std::optional<std::string> dialect;
};

} // namespace fanfold::cli
