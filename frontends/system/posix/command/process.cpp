#include "frontends/system/command/process.hpp"

#include <algorithm>
#include <csignal>

namespace fanfold {

std::vector<std::string> start_process(int argc, const char* const* argv) {
    // A closed pipe or a file past its size limit is an error to report, not a sudden death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv + std::min(argc, 1), argv + argc};
}

// A desktop opens no console for a program, and logs its errors.
void close_own_console() {}
void show_unseen_error(const std::string& /*message*/) {}

} // namespace fanfold
