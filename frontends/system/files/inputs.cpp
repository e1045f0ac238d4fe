#include "engine/base/error.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/read_file.hpp"

#include <unistd.h>

#include <set>

namespace fanfold {
namespace {

/// Names and not inodes, since the number of a replaced file soon belongs to another.
std::set<std::string>& input_paths() {
    static std::set<std::string> paths;
    return paths;
}

} // namespace

std::string input_name(const std::string& path) {
    return path == "-" ? "standard input" : path;
}

void note_input(const std::string& path) {
    input_paths().insert(path);
}

void require_not_an_input(const std::string& path) {
    const std::optional<native::FileId> output = native::file_id(path);
    if (!output) {
        return;
    }
    for (const std::string& name : input_paths()) {
        if ((name == "-" ? native::file_id(STDIN_FILENO) : native::file_id(name)) == output) {
            const std::string alias = input_name(name);
            throw UsageError(
                "{}: not written, as that would overwrite a file that it is made from{}", path,
                alias == path ? "" : fmt::format(" ({})", alias));
        }
    }
}

} // namespace fanfold
