#include "frontends/system/files/inputs.hpp"

#include "engine/base/error.hpp"

#include <sys/stat.h>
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
    struct stat output {};
    if (stat(path.c_str(), &output) != 0 || !S_ISREG(output.st_mode)) {
        return;
    }
    for (const std::string& name : input_paths()) {
        struct stat input {};
        if ((name == "-" ? fstat(STDIN_FILENO, &input) : stat(name.c_str(), &input)) == 0 &&
            input.st_dev == output.st_dev && input.st_ino == output.st_ino) {
            const std::string alias = input_name(name);
            throw UsageError(
                "{}: not written, as that would overwrite a file that it is made from{}", path,
                alias == path ? "" : fmt::format(" ({})", alias));
        }
    }
}

} // namespace fanfold
