#include "frontends/system/desktop/raw_terminal.hpp"

#include "frontends/system/files/descriptor.hpp"
#include "frontends/system/posix/command/wake_pipe.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>

namespace fanfold {
namespace {

constexpr std::array fatal = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,
                              SIGILL,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

termios original;
std::atomic<bool> disturbed = false;

void enter() {
    termios raw = original;
    cfmakeraw(&raw);
    raw.c_lflag |= ISIG;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    write_all(STDOUT_FILENO, RawTerminal::enter_codes);
}

void leave() {
    write_all(STDOUT_FILENO, RawTerminal::leave_codes);
    // Unread mouse reports would be typed into the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

void note_disturbance(int /*signal*/) {
    disturbed = true;
    wake();
}

void suspend(int signal) {
    leave();
    std::raise(SIGSTOP);
    enter();
    note_disturbance(signal);
}

void die(int signal) {
    leave();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

RawTerminal::RawTerminal(const StopSignals& signals) : signals_(signals) {
    tcgetattr(STDIN_FILENO, &original);
    for (const int signal : fatal) {
        std::signal(signal, die);
    }
    std::signal(SIGTSTP, suspend);
    std::signal(SIGWINCH, note_disturbance);
    enter();
}

RawTerminal::~RawTerminal() {
    leave();
    for (const int signal : fatal) {
        std::signal(signal, SIG_DFL);
    }
    std::signal(SIGTSTP, SIG_DFL);
    std::signal(SIGWINCH, SIG_DFL);
}

Size RawTerminal::size() const {
    winsize size{};
    const bool known =
        ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 && size.ws_row > 0;
    return known ? Size{std::min<int>(size.ws_col, largest_size.width),
                        std::min<int>(size.ws_row, largest_size.height)}
                 : assumed_size;
}

RawTerminal::Heard RawTerminal::listen(std::chrono::milliseconds time) const {
    std::array<pollfd, 2> sources = {{{STDIN_FILENO, POLLIN, 0}, {wake_descriptor(), POLLIN, 0}}};
    poll(sources.data(), sources.size(), static_cast<int>(time.count()));
    Heard heard;
    std::array<char, 4096> bytes{};
    if (sources[0].revents != 0) {
        const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
        heard.closed = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        heard.bytes.assign(bytes.data(), std::max<ssize_t>(count, 0));
    }
    if (sources[1].revents != 0 && read(wake_descriptor(), bytes.data(), bytes.size()) > 0) {
        heard.disturbed = disturbed.exchange(false);
        heard.closed |= signals_.came();
    }
    return heard;
}

} // namespace fanfold
