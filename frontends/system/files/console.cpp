#include "frontends/system/files/console.hpp"

#include "engine/base/unicode.hpp"
#include "frontends/system/files/output_file.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

namespace fanfold {

void tell(std::string_view message) {
    write_all(StandardError, printable(message) + '\n');
}

void print_text(std::string_view text) {
    write_file("-", printable(text));
}

void tell_about(std::string_view file, std::span<const std::string> notices) {
    for (const std::string& notice : notices) {
        tell(std::string(file) + ": " + notice);
    }
}

bool is_terminal(StandardStream stream) {
    return isatty(stream) != 0;
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool has_desktop() {
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

MutedErrors::MutedErrors() : errors_(dup(StandardError)) {
    dup2(Descriptor(open("/dev/null", O_WRONLY | O_CLOEXEC)).number(), StandardError);
}

MutedErrors::~MutedErrors() {
    dup2(errors_.number(), StandardError);
}

} // namespace fanfold
