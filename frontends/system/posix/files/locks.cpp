#include "frontends/system/files/native.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace fanfold {
namespace {

/// Another user's serves as well. If it is not open, errno says why.
Descriptor open_lock_file(const std::filesystem::path& path) {
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    while (true) {
        Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | flags, 0666));
        if (file.is_open() || errno != EEXIST) {
            return file;
        }
        file = Descriptor(open(path.c_str(), O_RDWR | flags));
        if (!file.is_open()) {
            file = Descriptor(open(path.c_str(), O_RDONLY | flags));
        }
        if (file.is_open() || errno != ENOENT) {
            return file;
        }
    }
}

} // namespace

/// The holder removes the file, so whoever was waiting on it starts again.
std::shared_ptr<void> native::lock(const std::filesystem::path& path, bool waits) {
    while (true) {
        Descriptor file = open_lock_file(path);
        if (!file.is_open() || flock(file.number(), LOCK_EX | (waits ? 0 : LOCK_NB)) != 0) {
            if (errno != EINTR) {
                return nullptr;
            }
        } else if (file_id(file.number()) == file_id(path)) {
            return {new Descriptor(std::move(file)), [path](Descriptor* held) {
                        unlink(path.c_str());
                        delete held;
                    }};
        }
    }
}

void native::lock_until_closed(const Descriptor& file) {
    while (flock(file.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
}

} // namespace fanfold
