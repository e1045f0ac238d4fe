#include "frontends/system/command/caller_line.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace fanfold {
namespace {

using std::chrono::microseconds;
using std::chrono::milliseconds;

/// With its start and stop bits.
constexpr int bits_per_byte = 10;
constexpr int bursts_per_second = 50;

/// Enough to finish a game, and too little to keep the door busy.
constexpr std::size_t max_after_hang_up = 4 * kibibyte;

// WWIV relays a byte at a time, and stops as soon as the door has ended. A pseudo-terminal does not
// tell how much is still unread, so that is reckoned at 115,200 baud.
constexpr microseconds time_to_relay_byte{87};
constexpr milliseconds shortest_linger{250};
constexpr milliseconds longest_linger{2000};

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

CallerLine::CallerLine(int input, int output, int baud)
    : input_(input), output_(output), baud_(baud) {
    output_closed_ = fcntl(output_, F_GETFL) < 0;
    signalled_ = fcntl(input_, F_GETFL) < 0;
    if (termios mode{}; tcgetattr(input_, &mode) == 0) {
        cooked_ = mode;
        cfmakeraw(&mode);
        // Not TCSAFLUSH, which would drop the keys typed ahead.
        tcsetattr(input_, TCSANOW, &mode);
    }
    // A move is a few bytes, which TCP would otherwise hold back. Other kinds of line refuse.
    const int on = 1;
    setsockopt(output_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
}

CallerLine::~CallerLine() {
    if (isatty(output_) != 0) {
        await(-1, 0, std::min(relayed_by_ + shortest_linger, Clock::now() + longest_linger));
    }
    if (cooked_) {
        tcsetattr(input_, TCSANOW, &*cooked_);
    }
}

std::optional<Bytes> CallerLine::receive(Clock::time_point deadline) {
    // Keys that came before a hang-up still count: they may finish a game.
    while (await(input_, POLLIN, deadline) && !signalled_ &&
           read_after_hang_up_ < max_after_hang_up) {
        std::array<char, 1024> bytes{};
        const ssize_t count = read(input_, bytes.data(), bytes.size());
        if (count > 0) {
            read_after_hang_up_ += output_closed_ ? count : 0;
            return Bytes(bytes.data(), count);
        }
        if (count == 0 || !may_retry()) {
            return std::nullopt;
        }
    }
    return signalled_ || output_closed_ ? std::nullopt : std::optional(Bytes());
}

void CallerLine::send(ByteView bytes, Clock::duration patience, Clock::time_point deadline) {
    Clock::time_point due = Clock::now();
    while (!bytes.empty() && !output_closed_) {
        const bool paced = is_paced() && !signalled_ && Clock::now() < deadline;
        const std::size_t burst = std::max(1, baud_ / bits_per_byte / bursts_per_second);
        const ssize_t written =
            write_without_waiting(output_, paced ? bytes.substr(0, burst) : bytes);
        if (written < 0) {
            output_closed_ = !may_retry() ||
                             !await(output_, POLLOUT, std::min(deadline, Clock::now() + patience));
            continue;
        }
        bytes.remove_prefix(written);
        relayed_by_ = std::max(relayed_by_, Clock::now()) + written * time_to_relay_byte;
        if (paced) {
            due += microseconds(written * bits_per_byte * 1'000'000 / baud_);
            await(-1, 0, due);
        }
    }
}

/// Whether `descriptor` became ready. The wait ends early, or never starts, after a hang-up.
bool CallerLine::await(int descriptor, short events, Clock::time_point deadline) {
    std::array<pollfd, 3> watched = {
        {{descriptor, events, 0}, {signals_.descriptor(), POLLIN, 0}, {output_, 0, 0}}};
    const auto time_left = [&] {
        const auto left = std::chrono::ceil<milliseconds>(deadline - Clock::now()).count();
        return output_closed_ || signalled_ ? 0 : std::clamp<std::int64_t>(left, 0, INT32_MAX);
    };
    while (poll(watched.data(), watched.size(), static_cast<int>(time_left())) < 0 && may_retry()) {
    }
    signalled_ = signalled_ || watched[1].revents != 0;
    output_closed_ = output_closed_ || watched[2].revents != 0;
    return watched[0].revents != 0;
}

} // namespace fanfold
