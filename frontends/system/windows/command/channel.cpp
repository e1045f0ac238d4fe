#include "frontends/system/command/channel.hpp"

#include "frontends/system/command/stop_signals.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/windows/command/standard_input.hpp"

#include <algorithm>
#include <array>
#include <thread>

namespace fanfold {
namespace {

using std::chrono::milliseconds;

/// Few enough that a socket or a pipe with any room takes them without waiting.
constexpr std::size_t max_burst = 512;

SOCKET socket_of(int descriptor) {
    return descriptor <= StandardError ? reinterpret_cast<SOCKET>(win32::handle_of(descriptor))
                                       : static_cast<SOCKET>(descriptor);
}

/// The BBS shares the socket, so it is never made non-blocking, nor given an event.
int select_socket(int descriptor, bool for_room, milliseconds time) {
    fd_set sockets{.fd_count = 1, .fd_array = {socket_of(descriptor)}};
    timeval limit{0, static_cast<long>(time.count() * 1000)};
    return select(0, for_room ? nullptr : &sockets, for_room ? &sockets : nullptr, nullptr, &limit);
}

/// An error counts, since reading or writing will report it.
bool await_socket(int descriptor, bool for_room, milliseconds time) {
    return select_socket(descriptor, for_room, time) != 0;
}

/// Winsock's own way to take up another process's socket. Wine will not use one that is inherited.
int adopted(int descriptor) {
    WSAPROTOCOL_INFOW about{};
    const SOCKET own =
        WSADuplicateSocketW(socket_of(descriptor), GetCurrentProcessId(), &about) == 0
            ? WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, &about, 0,
                         WSA_FLAG_OVERLAPPED)
            : INVALID_SOCKET;
    return own == INVALID_SOCKET ? descriptor : static_cast<int>(own);
}

} // namespace

bool is_socket(int descriptor) {
    WSADATA about{};
    [[maybe_unused]] static const int once = WSAStartup(MAKEWORD(2, 2), &about);
    return select_socket(descriptor, true, milliseconds()) != SOCKET_ERROR;
}

bool is_pipe(int descriptor) {
    return GetFileType(win32::handle_of(descriptor)) == FILE_TYPE_PIPE;
}

/// Two handles to one pipe or socket cannot be told from two others, so those count as the same.
bool is_same_file(int descriptor, int other) {
    if (is_socket(descriptor) || is_socket(other)) {
        return is_socket(descriptor) && is_socket(other);
    }
    return win32::handle_of(descriptor) == win32::handle_of(other) ||
           (is_pipe(descriptor) && is_pipe(other));
}

struct Channel::Parts {
    StopSignals signals{StopSignals::Meaning::CallerLeft};
    std::optional<win32::RawKeys> keys;
    bool is_over_socket = false;
};

Channel::Channel(int input, int output)
    : input_(input), output_(output), parts_(std::make_unique<Parts>()) {
    parts_->is_over_socket = is_socket(input);
    if (parts_->is_over_socket) {
        input_ = output_ = adopted(input);
        // A move is a few bytes, which TCP would otherwise hold back.
        const BOOL on = TRUE;
        setsockopt(socket_of(output_), IPPROTO_TCP, TCP_NODELAY, reinterpret_cast<const char*>(&on),
                   sizeof on);
        return;
    }
    parts_->keys.emplace(false);
    // Anything but a pipe refuses.
    DWORD mode = PIPE_NOWAIT;
    SetNamedPipeHandleState(win32::handle_of(output), &mode, nullptr, nullptr);
}

Channel::~Channel() {
    if (DWORD mode = PIPE_WAIT; !parts_->is_over_socket) {
        SetNamedPipeHandleState(win32::handle_of(output_), &mode, nullptr, nullptr);
    }
}

Channel::State Channel::await(Wait what, milliseconds time) {
    const auto end = std::chrono::steady_clock::now() + time;
    State state;
    do {
        const milliseconds slice = std::min(time, win32::max_wait);
        if (what == Wait::Time) {
            std::this_thread::sleep_for(slice);
        } else if (parts_->is_over_socket) {
            state.is_ready =
                await_socket(what == Wait::Room ? output_ : input_, what == Wait::Room, slice);
        } else if (what == Wait::Input) {
            state.is_ready = win32::await_input(slice);
        } else {
            // A pipe does not say when it has room, so the next write finds out.
            std::this_thread::sleep_for(std::min(slice, milliseconds(20)));
            state.is_ready = time > milliseconds();
        }
        state.is_signalled = parts_->signals.came();
        time = std::chrono::ceil<milliseconds>(end - std::chrono::steady_clock::now());
    } while (!state.is_ready && !state.is_signalled && time > milliseconds());
    return state;
}

std::optional<Bytes> Channel::read() {
    if (!parts_->is_over_socket) {
        return win32::take_input();
    }
    std::array<char, 1024> bytes{};
    const int count = recv(socket_of(input_), bytes.data(), bytes.size(), 0);
    if (count == 0 || (count < 0 && WSAGetLastError() != WSAEWOULDBLOCK)) {
        return std::nullopt;
    }
    return Bytes(bytes.data(), std::max(count, 0));
}

std::optional<std::size_t> Channel::write(ByteView bytes) {
    const auto size = static_cast<int>(std::min(bytes.size(), max_burst));
    if (DWORD written = 0; !parts_->is_over_socket) {
        const bool is_open =
            WriteFile(win32::handle_of(output_), bytes.data(), size, &written, nullptr) != 0;
        return is_open ? std::optional<std::size_t>(written) : std::nullopt;
    }
    if (!await_socket(output_, true, milliseconds())) {
        return 0;
    }
    const int sent = send(socket_of(output_), bytes.data(), size, 0);
    if (sent < 0 && WSAGetLastError() != WSAEWOULDBLOCK) {
        return std::nullopt;
    }
    return std::max(sent, 0);
}

bool Channel::is_pseudo_terminal() const {
    return false;
}

} // namespace fanfold
