#include "frontends/system/posix/desktop/child_process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

// Not every system declares it.
extern char** environ; // NOLINT(readability-redundant-declaration)

namespace fanfold {

std::optional<pid_t> start_child(std::vector<std::string> words, const std::string& input,
                                 const std::string& output) {
    std::vector<char*> command(words.size() + 1);
    std::ranges::transform(words, command.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                     0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int refusal =
        posix_spawnp(&child, command.front(), &files, nullptr, command.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    return refusal == 0 ? std::optional(child) : std::nullopt;
}

bool finish_child(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

} // namespace fanfold
