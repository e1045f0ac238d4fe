#include "frontends/terminal/raw_mode.hpp"

#include "frontends/desk/stop_signals.hpp"

#include <termios.h>

#include <array>
#include <atomic>
#include <csignal>

namespace fanfold::terminal {
namespace {

// The other screen, no wrapping, the mouse with drags in SGR form, and bracketed paste.
constexpr ByteView enter_codes = "\x1b[?1049h\x1b[?7l\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?2004h";
constexpr ByteView leave_codes =
    "\x1b[?2004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?7h\x1b[0m\x1b[2J\x1b[H\x1b[?25h\x1b[?1049l";

constexpr std::array fatal = {SIGQUIT, SIGABRT, SIGSEGV, SIGBUS,  SIGFPE,
                              SIGILL,  SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU};

termios original;
std::atomic<bool> disturbed = false;

void enter() {
    termios raw = original;
    cfmakeraw(&raw);
    raw.c_lflag |= ISIG;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    write_all(STDOUT_FILENO, enter_codes);
}

void leave() {
    write_all(STDOUT_FILENO, leave_codes);
    // Unread mouse reports would be typed into the shell.
    tcflush(STDIN_FILENO, TCIFLUSH);
    tcsetattr(STDIN_FILENO, TCSANOW, &original);
}

void note_disturbance(int /*signal*/) {
    disturbed = true;
    desk::StopSignals::wake();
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

RawMode::RawMode() {
    tcgetattr(STDIN_FILENO, &original);
    for (const int signal : fatal) {
        std::signal(signal, die);
    }
    std::signal(SIGTSTP, suspend);
    std::signal(SIGWINCH, note_disturbance);
    enter();
}

RawMode::~RawMode() {
    leave();
    for (const int signal : fatal) {
        std::signal(signal, SIG_DFL);
    }
    std::signal(SIGTSTP, SIG_DFL);
    std::signal(SIGWINCH, SIG_DFL);
}

bool RawMode::was_disturbed() {
    return disturbed.exchange(false);
}

} // namespace fanfold::terminal
