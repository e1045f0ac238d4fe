#include "engine/base/text.hpp"
#include "frontends/system/files/native.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace fanfold {
namespace {

namespace fs = std::filesystem;

constexpr mode_t default_mode = 0666;

std::optional<native::FileId> id_in(const struct stat& status) {
    return S_ISREG(status.st_mode) ? std::optional(native::FileId(status.st_dev, status.st_ino))
                                   : std::nullopt;
}

} // namespace

const char* const native::null_device = "/dev/null";

bool write_all(int descriptor, ByteView bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(written);
        } else if (errno == EAGAIN) {
            pollfd writable{descriptor, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

Descriptor native::open(const fs::path& path, Access access) {
    const int flags = access == Access::Read     ? O_RDONLY
                      : access == Access::Follow ? O_RDONLY | O_NONBLOCK
                      : access == Access::Write  ? O_WRONLY
                      : access == Access::Append ? O_RDWR | O_APPEND | O_CREAT | O_NONBLOCK
                                                 : O_WRONLY | O_CREAT | O_EXCL;
    return Descriptor(::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY,
                             access == Access::CreatePrivate ? 0660 : default_mode));
}

std::optional<Bytes> native::read_waiting(int descriptor, std::size_t max) {
    if (pollfd readable{descriptor, POLLIN, 0}; poll(&readable, 1, 0) <= 0) {
        return Bytes();
    }
    Bytes bytes(max, '\0');
    const ssize_t count = read(descriptor, bytes.data(), max);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) {
        return std::nullopt;
    }
    bytes.resize(std::max<ssize_t>(count, 0));
    return bytes;
}

std::optional<native::FileId> native::file_id(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 ? id_in(status) : std::nullopt;
}

std::optional<native::FileId> native::file_id(const fs::path& path) {
    struct stat status {};
    return stat(path.c_str(), &status) == 0 ? id_in(status) : std::nullopt;
}

fs::path native::resolved(const fs::path& path, std::error_code& error) {
    return fs::weakly_canonical(fs::absolute(path, error), error);
}

bool native::is_device(const fs::path& path) {
    std::error_code unknown;
    return fs::is_other(path, unknown);
}

std::optional<int> native::descriptor_named(const fs::path& path) {
    std::error_code unknown;
    const std::optional<std::int64_t> number = parse_integer(path.filename().string());
    return number && fs::equivalent(path.parent_path(), "/dev/fd", unknown)
               ? std::optional(static_cast<int>(*number))
               : std::nullopt;
}

std::string native::name_fault(const fs::path& /*path*/) {
    return "";
}

bool native::is_remote(const fs::path& /*path*/) {
    return false;
}

Descriptor native::open_unnamed([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0) {
        return Descriptor(::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, default_mode));
    }
#endif
    return Descriptor();
}

bool native::give_name(const Descriptor& unnamed, const fs::path& path) {
    const std::string own = "/proc/self/fd/" + std::to_string(unnamed.number());
    return linkat(AT_FDCWD, own.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
}

bool native::is_writable(const fs::path& path) {
    return access(path.c_str(), W_OK) == 0;
}

/// Only root can give a file away.
void native::copy_owner_and_mode(const fs::path& old, const Descriptor& file) {
    struct stat status {};
    if (stat(old.c_str(), &status) != 0) {
        return;
    }
    if (fchown(file.number(), status.st_uid, status.st_gid) != 0) {
        [[maybe_unused]] const int refused =
            fchown(file.number(), static_cast<uid_t>(-1), status.st_gid);
    }
    fchmod(file.number(), status.st_mode & 0777);
}

bool native::sync(const Descriptor& file) {
    return fsync(file.number()) == 0 || errno == EINVAL;
}

bool native::replace(const fs::path& from, const fs::path& to, bool is_durable) {
    if (::rename(from.c_str(), to.c_str()) != 0) {
        return false;
    }
    if (is_durable) {
        sync(open(to.parent_path(), Access::Read));
    }
    return true;
}

} // namespace fanfold
