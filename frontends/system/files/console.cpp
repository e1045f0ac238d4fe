#include "frontends/system/files/console.hpp"

#include "engine/base/unicode.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/progress_line.hpp"

#include <unistd.h>

namespace fanfold {

void tell(std::string_view message) {
    const auto held = ProgressLine::hold_for(StandardError);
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

MutedErrors::MutedErrors() : errors_(dup(StandardError)) {
    dup2(native::open(native::null_device, native::Access::Write).number(), StandardError);
}

MutedErrors::~MutedErrors() {
    dup2(errors_.number(), StandardError);
}

} // namespace fanfold
