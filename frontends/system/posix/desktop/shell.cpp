#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/desktop/desktop.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"
#include "frontends/system/files/user_folders.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <filesystem>

// Not every system declares it.
extern char** environ; // NOLINT(readability-redundant-declaration)

namespace fanfold {
namespace {

/// Starts a program from the PATH, with no shell. It reads the file `input`, and both its output
/// and its errors go to the file `output`. Nothing if it could not be started.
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

/// Waits for it, and returns whether it succeeded.
bool finish_child(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status == 0;
}

class ScratchFolder {
public:
    ScratchFolder() : path_(spare_folder() / "fanfold-XXXXXX") {
        if (mkdtemp(path_.data()) == nullptr) {
            fail_to_write(spare_folder().native());
        }
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    std::string file(std::string_view name) const { return fmt::format("{}/{}", path_, name); }

private:
    std::string path_;
};

} // namespace

std::string send_to_system_printer(ByteView pdf) {
    const ScratchFolder folder;
    write_file(folder.file("printout.pdf"), pdf);
    // A line printer can reach the paper's very edge, and today's printers cannot.
    const std::optional<pid_t> lp = start_child({"lp", "-t", "Fanfold", "-o", "fit-to-page"},
                                                folder.file("printout.pdf"), folder.file("reply"));
    if (!lp) {
        throw Error("There is no `lp` command to print with; it comes with CUPS");
    }
    const bool sent = finish_child(*lp);
    const std::string reply(trim(read_file(folder.file("reply"), mebibyte)));
    if (!sent) {
        throw Error("Not printed: {}", reply.empty() ? "lp failed" : reply);
    }
    return fmt::format("Sent to the printer{}{}", reply.empty() ? "" : ": ", reply);
}

std::string open_in_viewer(const std::string& path) {
#ifdef __APPLE__
    const char* opener = "open";
#else
    const char* opener = "xdg-open";
#endif
    std::error_code unknown;
    // A whole path cannot be taken for an option or an address.
    const std::string file = std::filesystem::absolute(path, unknown);
    if (!has_desktop() || !start_child({opener, file}, "/dev/null", "/dev/null")) {
        throw Error("{}: this is for a viewer or a browser; there is no {} here to open it with",
                    path, has_desktop() ? opener : "desktop");
    }
    return fmt::format("Handed {} to your own viewer", path);
}

} // namespace fanfold
