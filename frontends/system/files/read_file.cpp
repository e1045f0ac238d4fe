#include "frontends/system/files/read_file.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/progress_line.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace fanfold {
namespace {

Bytes read_to_end(int descriptor, std::size_t limit) {
    constexpr std::string_view what = "this kind of file";
    Bytes bytes;
    if (struct stat status{}; fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)) {
        require_size_within(status.st_size, limit, what);
        bytes.reserve(status.st_size);
    }
    std::array<char, 16 * kibibyte> block;
    while (const ssize_t count = read(descriptor, block.data(), block.size())) {
        if (count > 0) {
            require_size_within(bytes.size() + count, limit, what);
            bytes.append(block.data(), count);
        } else if (errno != EINTR) {
            throw Error("cannot be read: {}", system_cause());
        }
    }
    return bytes;
}

} // namespace

Bytes read_file(const std::string& path, std::size_t limit) {
    note_input(path);
    return peek_at_file(path, limit);
}

Bytes peek_at_file(const std::string& path, std::size_t limit) {
    if (path == "-") {
        const auto held = ProgressLine::hold_for(STDIN_FILENO);
        return with_error_context(input_name(path),
                                  [&] { return read_to_end(STDIN_FILENO, limit); });
    }
    const Descriptor file = native::open(path, native::Access::Read);
    if (!file.is_open()) {
        throw errno == ENOENT ? Error("{}: there is no such file", path)
                              : Error("{}: cannot be read: {}", path, system_cause());
    }
    return with_error_context(path, [&] { return read_to_end(file.number(), limit); });
}

} // namespace fanfold
