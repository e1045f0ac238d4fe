#include "frontends/system/files/log_file.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/files/descriptor.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace fanfold {

void append_line(const std::string& path, std::string_view line) {
    const Descriptor file(
        open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC | O_NOCTTY | O_NONBLOCK, 0666));
    if (!file.is_open()) {
        throw Error("{}: cannot be written: {}", path, writing_cause());
    }
    if (line.empty()) {
        return;
    }
    while (flock(file.number(), LOCK_EX) != 0 && errno == EINTR) {
    }
    // A full disk or a power cut can leave half a line, which must not spoil this one.
    char last = '\n';
    const off_t size = lseek(file.number(), 0, SEEK_END);
    const bool is_torn = size > 0 && pread(file.number(), &last, 1, size - 1) == 1 && last != '\n';
    if (!write_all(file.number(), (is_torn ? "\n" : "") + std::string(line) + '\n')) {
        throw Error("{}: cannot be written: {}", path, system_cause());
    }
}

} // namespace fanfold
