#include "frontends/system/command/stop_signals.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/files/descriptor.hpp"
#include "frontends/system/posix/command/wake_pipe.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace fanfold {
namespace {

constexpr std::array stopping = {SIGINT, SIGTERM, SIGHUP};

volatile std::sig_atomic_t caught = 0;
volatile std::sig_atomic_t waker = -1;

Descriptor reading_end;
Descriptor writing_end;

void note(int signal) {
    caught = signal;
    wake();
}

} // namespace

StopSignals::StopSignals(Meaning meaning) : meaning_(meaning) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        throw Error("cannot start: {}", system_cause());
    }
    for (const int end : ends) {
        fcntl(end, F_SETFL, O_NONBLOCK);
        fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    reading_end = Descriptor(ends[0]);
    writing_end = Descriptor(ends[1]);
    waker = ends[1];
    for (const int signal : stopping) {
        // Under nohup, a hang-up stays ignored.
        if (std::signal(signal, note) == SIG_IGN && signal == SIGHUP && meaning == Meaning::Quit) {
            std::signal(signal, SIG_IGN);
        }
    }
}

StopSignals::~StopSignals() {
    waker = -1;
    if (meaning_ == Meaning::CallerLeft) {
        return;
    }
    for (const int signal : stopping) {
        std::signal(signal, SIG_DFL);
    }
    if (came()) {
        std::raise(caught);
    }
}

bool StopSignals::came() const {
    return caught != 0;
}

int wake_descriptor() {
    return reading_end.number();
}

void wake() {
    const int interrupted_errno = errno;
    [[maybe_unused]] const ssize_t full_is_awake_too = write(waker, "", 1);
    errno = interrupted_errno;
}

} // namespace fanfold
