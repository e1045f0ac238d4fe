#include "frontends/system/command/stop_signals.hpp"

#include <atomic>
#include <csignal>

namespace fanfold {
namespace {

std::atomic<bool> interrupted = false;

} // namespace

void catch_first_interrupt() {
    std::signal(SIGINT, [](int) {
        interrupted = true;
        std::signal(SIGINT, SIG_DFL);
    });
}

bool was_interrupted() {
    return interrupted;
}

} // namespace fanfold
