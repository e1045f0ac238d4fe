#include "frontends/system/command/channel.hpp"

#include "frontends/system/command/stop_signals.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/posix/command/wake_pipe.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace fanfold {
namespace {

/// The BBS shares the descriptor's flags, so they are changed for no longer than this.
ssize_t write_without_waiting(int descriptor, ByteView bytes) {
    if (is_socket(descriptor)) {
        return ::send(descriptor, bytes.data(), bytes.size(), MSG_DONTWAIT);
    }
    const int flags = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    const int saved = errno;
    fcntl(descriptor, F_SETFL, flags);
    errno = saved;
    return written;
}

bool may_retry() {
    return errno == EAGAIN || errno == EINTR;
}

} // namespace

bool is_socket(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISSOCK(status.st_mode);
}

bool is_pipe(int descriptor) {
    struct stat status {};
    return fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
}

bool is_same_file(int descriptor, int other) {
    struct stat first {};
    struct stat second {};
    return fstat(descriptor, &first) == 0 && fstat(other, &second) == 0 &&
           first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

struct Channel::Parts {
    StopSignals signals{StopSignals::Meaning::CallerLeft};
    std::optional<termios> cooked;
    /// A descriptor that was never open could be taken for one of our own later.
    State from_start;
};

Channel::Channel(int input, int output) : input_(input), output_(output) {
    const State state{.is_signalled = fcntl(input, F_GETFL) < 0,
                      .is_closed = fcntl(output, F_GETFL) < 0};
    parts_ = std::make_unique<Parts>();
    parts_->from_start = state;
    if (termios mode{}; tcgetattr(input, &mode) == 0) {
        parts_->cooked = mode;
        cfmakeraw(&mode);
        // Not TCSAFLUSH, which would drop the keys typed ahead.
        tcsetattr(input, TCSANOW, &mode);
    }
    // A move is a few bytes, which TCP would otherwise hold back. Other kinds of line refuse.
    const int on = 1;
    setsockopt(output, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

Channel::~Channel() {
    if (const std::optional<termios>& cooked = parts_->cooked) {
        tcsetattr(input_, TCSANOW, &*cooked);
    }
}

Channel::State Channel::await(Wait what, std::chrono::milliseconds time) {
    std::array<pollfd, 3> watched = {{{what == Wait::Input ? input_ : -1, POLLIN, 0},
                                      {wake_descriptor(), POLLIN, 0},
                                      {output_, 0, 0}}};
    if (what == Wait::Room) {
        watched[0] = {output_, POLLOUT, 0};
    }
    // Only a signal to stop can interrupt it, and that ends the next wait at once.
    while (poll(watched.data(), watched.size(), static_cast<int>(time.count())) < 0 &&
           may_retry()) {
    }
    return {watched[0].revents != 0, watched[1].revents != 0 || parts_->from_start.is_signalled,
            watched[2].revents != 0 || parts_->from_start.is_closed};
}

std::optional<Bytes> Channel::read() {
    return native::read_waiting(input_, kibibyte);
}

std::optional<std::size_t> Channel::write(ByteView bytes) {
    const ssize_t written = write_without_waiting(output_, bytes);
    if (written < 0 && !may_retry()) {
        return std::nullopt;
    }
    return written < 0 ? 0 : written;
}

bool Channel::is_pseudo_terminal() const {
    return isatty(output_) != 0;
}

} // namespace fanfold
