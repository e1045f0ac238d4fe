#include "frontends/system/files/output_file.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/files/inputs.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>

namespace fanfold {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t buffer_size = 64 * kibibyte;
constexpr mode_t default_mode = 0666;

/// Calls `create` with hidden names beside `target` until one is free. Empty if that fails.
template <typename Create>
std::string create_beside(const fs::path& target, Create create) {
    for (int attempt = 0;; ++attempt) {
        std::string name =
            target.parent_path() / fmt::format(".fanfold-{}-{}.tmp", getpid(), attempt);
        if (create(name)) {
            return name;
        }
        if (errno != EEXIST) {
            return "";
        }
    }
}

/// A file with no name leaves no litter if we are killed. Not every system has them.
Descriptor open_unnamed([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        return Descriptor(open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, default_mode));
    }
#endif
    return Descriptor();
}

/// The descriptor that a path such as /dev/fd/1 stands for. Opening such a path afresh would lose
/// the shell's `>>`.
std::optional<std::int64_t> descriptor_named(const fs::path& path) {
    std::error_code unknown;
    return fs::equivalent(path.parent_path(), "/dev/fd", unknown)
               ? parse_integer(path.filename().native())
               : std::nullopt;
}

/// As far as we are allowed: only root can give a file away.
void copy_owner_and_mode(int file, const struct stat& old) {
    if (fchown(file, old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int refused = fchown(file, static_cast<uid_t>(-1), old.st_gid);
    }
    fchmod(file, old.st_mode & 0777);
}

} // namespace

fs::path link_target(fs::path path) {
    constexpr int max_links = 40; // Past this the system calls it a loop.
    std::error_code error;
    for (int links = 0; links < max_links && fs::is_symlink(path, error) && !descriptor_named(path);
         ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

std::string output_name(const std::string& path) {
    return path == "-" ? "standard output" : path;
}

bool is_stream(const std::string& path) {
    std::error_code unknown;
    return path == "-" || descriptor_named(link_target(path)) || fs::is_other(path, unknown);
}

std::string set_aside(const std::string& path) {
    for (int number = 1;; ++number) {
        std::string backup = fmt::format("{}.{}.BAK", path, number);
        if (std::error_code unknown; fs::exists(fs::symlink_status(backup, unknown))) {
            continue;
        }
        if (rename(path.c_str(), backup.c_str()) != 0) {
            throw Error("{}: cannot be kept as {}: {}", path, backup, system_cause());
        }
        return backup;
    }
}

OutputFile::OutputFile(std::string path, Purpose purpose)
    : path_(std::move(path)), purpose_(purpose) {
    const fs::path linked = link_target(path_);
    struct stat old {};
    if (path_ == "-") {
        file_ = Descriptor(dup(STDOUT_FILENO));
    } else if (const std::optional<std::int64_t> number = descriptor_named(linked)) {
        file_ = Descriptor(dup(static_cast<int>(*number)));
    } else if (stat(path_.c_str(), &old) != 0) {
        if (errno == ENOENT) {
            open_temporary(linked);
        }
    } else if (!S_ISREG(old.st_mode)) {
        file_ = Descriptor(open(path_.c_str(), O_WRONLY | O_CLOEXEC | O_NOCTTY));
    } else {
        if (purpose == Purpose::Output) {
            require_not_an_input(path_);
        }
        if (access(path_.c_str(), W_OK) == 0) {
            open_temporary(linked);
        }
        if (file_.is_open()) {
            copy_owner_and_mode(file_.number(), old);
        }
    }
    if (!file_.is_open()) {
        fail();
    }
}

OutputFile::~OutputFile() {
    if (!temporary_.empty()) {
        unlink(temporary_.c_str());
    }
}

void OutputFile::write(ByteView bytes) {
    if (buffer_.size() + bytes.size() < buffer_size) {
        buffer_ += bytes;
        return;
    }
    flush();
    if (!write_all(file_.number(), bytes)) {
        fail();
    }
}

void OutputFile::commit() {
    flush();
    if (target_.empty()) {
        return;
    }
    if (fsync(file_.number()) != 0 && errno != EINVAL) {
        fail();
    }
    if (temporary_.empty()) {
        const std::string unnamed = fmt::format("/proc/self/fd/{}", file_.number());
        temporary_ = create_beside(target_, [&](const std::string& name) {
            return linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name.c_str(), AT_SYMLINK_FOLLOW) ==
                   0;
        });
    }
    if (temporary_.empty() || rename(temporary_.c_str(), target_.c_str()) != 0) {
        fail();
    }
    temporary_.clear();
    // Until its folder is synced too, a power cut could take the new name back.
    if (purpose_ == Purpose::Update) {
        fsync(Descriptor(open(fs::path(target_).parent_path().c_str(), O_RDONLY | O_CLOEXEC))
                  .number());
    }
}

void OutputFile::open_temporary(const fs::path& linked) {
    std::error_code error;
    const fs::path target = fs::weakly_canonical(fs::absolute(linked, error), error);
    if (error || !target.has_filename()) {
        errno = error ? error.value() : EISDIR;
        return;
    }
    target_ = target;
    file_ = open_unnamed(target.parent_path());
    if (!file_.is_open()) {
        temporary_ = create_beside(target, [this](const std::string& name) {
            file_ = Descriptor(
                open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, default_mode));
            return file_.is_open();
        });
    }
}

void OutputFile::flush() {
    if (!write_all(file_.number(), buffer_)) {
        fail();
    }
    buffer_.clear();
}

void OutputFile::fail() const {
    throw Error("{}: cannot be written: {}", output_name(path_), writing_cause());
}

void write_file(const std::string& path, ByteView bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void require_writable(const std::string& path) {
    // Opening and closing a pipe would end its reader's input.
    if (std::error_code error; !fs::is_fifo(path, error)) {
        const OutputFile abandoned(path);
    }
}

} // namespace fanfold
