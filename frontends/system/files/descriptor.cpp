#include "frontends/system/files/descriptor.hpp"

#include "engine/base/text.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace fanfold {

Descriptor::~Descriptor() {
    if (is_open()) {
        close(number_);
    }
}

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

std::string system_cause() {
    switch (errno) {
    case ENOSPC:
    case EDQUOT: return "the disk is full";
    case EISDIR: return "it is a folder";
    case EPIPE: return "the pipe was closed";
    default: return ascii_lower(std::generic_category().message(errno));
    }
}

std::string writing_cause() {
    return errno == ENOENT ? "its folder does not exist" : system_cause();
}

} // namespace fanfold
