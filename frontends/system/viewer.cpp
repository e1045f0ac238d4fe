#include "frontends/system/viewer.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/console.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>
#include <filesystem>

namespace fanfold {

std::string open_in_viewer(const std::string& path) {
    std::error_code unknown;
    std::string program = "xdg-open";
    // A whole path cannot be taken for an option or an address.
    std::string file = std::filesystem::absolute(path, unknown);
    const std::array<char*, 3> command = {program.data(), file.data(), nullptr};
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
    }
    const bool has_desktop = !(environment("DISPLAY") + environment("WAYLAND_DISPLAY")).empty();
    pid_t child = 0;
    const bool started = has_desktop && posix_spawnp(&child, program.c_str(), &files, nullptr,
                                                     command.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&files);
    if (!started) {
        throw Error(
            "{}: this is a finished page, for a viewer or a browser; there is no {} here to "
            "open it with",
            path, has_desktop ? "xdg-open" : "desktop");
    }
    return fmt::format("Handed {} to your own viewer", path);
}

} // namespace fanfold
