#include "frontends/system/files/descriptor.hpp"

#include "engine/base/text.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace fanfold {

Descriptor::~Descriptor() {
    if (is_open()) {
        close(number_);
    }
}

std::string system_cause() {
    switch (errno) {
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
        return "the disk is full";
    case EISDIR: return "it is a folder";
    case EBUSY: return "another program is using it";
    case EPIPE: return "the pipe was closed";
    default: return ascii_lower(std::generic_category().message(errno));
    }
}

std::string writing_cause() {
    return errno == ENOENT ? "its folder does not exist" : system_cause();
}

} // namespace fanfold
