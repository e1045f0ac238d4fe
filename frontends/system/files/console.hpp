#pragma once

#include "frontends/system/files/descriptor.hpp"

#include <span>

// The process's standard streams and its environment.
namespace fanfold {

enum StandardStream { StandardInput, StandardOutput, StandardError };

/// A line for the user on standard error, and text on standard output. Neither can command a
/// terminal. `print_text` throws Error if it cannot write.
void tell(std::string_view message);
void print_text(std::string_view text);
/// Tells each of `notices`, after the name of the file that it is about.
void tell_about(std::string_view file, std::span<const std::string> notices);

// These three are native.
bool is_terminal(StandardStream stream);

/// Empty if the variable is not set.
std::string environment(const char* name);

/// False where it is plain that no window could be opened.
bool has_desktop();

/// While one lives, what a library writes to standard error is thrown away.
class MutedErrors {
public:
    MutedErrors();
    ~MutedErrors();

private:
    Descriptor errors_;
};

} // namespace fanfold
