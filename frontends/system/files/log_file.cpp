#include "frontends/system/files/log_file.hpp"

#include "frontends/system/files/native.hpp"

#include <unistd.h>

namespace fanfold {

void append_line(const std::string& path, std::string_view line) {
    const Descriptor file = native::open(path, native::Access::Append);
    if (!file.is_open()) {
        fail_to_write(path);
    }
    if (line.empty()) {
        return;
    }
    native::lock_until_closed(file);
    // A full disk or a power cut can leave half a line, which must not spoil this one.
    char last = '\n';
    const bool is_torn = lseek(file.number(), -1, SEEK_END) >= 0 &&
                         read(file.number(), &last, 1) == 1 && last != '\n';
    if (!write_all(file.number(), (is_torn ? "\n" : "") + std::string(line) + '\n')) {
        fail_to_write(path);
    }
}

} // namespace fanfold
