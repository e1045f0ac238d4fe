#pragma once

#include "engine/programs/files/archives.hpp"
#include "engine/programs/session.hpp"

namespace fanfold {

/// How to find and read the program in a file: --file and --notation.
struct ProgramSource {
    Option file_option();
    /// For that dialect, or with none for any.
    Option notation_option(std::string_view dialect = "");

    /// `path` is an operand. What it leads to has the same `is_foreign`. Throws Error.
    Selection select(const Session& session, const Argument& path) const;

    std::optional<std::string> file;
    std::string notation;
};

} // namespace fanfold
