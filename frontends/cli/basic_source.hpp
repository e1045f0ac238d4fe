#pragma once

#include "engine/base/options.hpp"
#include "engine/programs/files/dialect.hpp"

namespace fanfold::cli {

/// Where a command finds a BASIC program.
struct BasicSource {
    Option dialect_option();
    Option file_option();

    /// The file at `path`, or the one on that disk image which --file names.
    File read(const std::string& path) const;
    /// Those of `among` that --dialect allows. Throws UsageError if that leaves none.
    std::vector<Dialect> allowed(std::vector<Dialect> among = dialects()) const;

    std::optional<std::string> dialect;
    std::optional<std::string> file;
};

} // namespace fanfold::cli
