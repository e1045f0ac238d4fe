#include "frontends/system/files/descriptor.hpp"

#include "engine/base/error.hpp"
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
    case EISDIR: return "it is a folder";
    case EBUSY: return "another program is using it";
    case EPIPE: return "the pipe was closed";
    default: return ascii_lower(std::generic_category().message(errno));
    }
}

void fail_to_write(std::string_view file) {
    switch (errno) {
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
        throw DiskFullError(file);
    case ENOENT: throw Error("{}: cannot be written: its folder does not exist", file);
    default: throw Error("{}: cannot be written: {}", file, system_cause());
    }
}

} // namespace fanfold
