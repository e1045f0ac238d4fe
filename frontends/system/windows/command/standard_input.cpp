#include "frontends/system/windows/command/standard_input.hpp"

#include "frontends/system/files/console.hpp"

#include <array>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace fanfold::win32 {
namespace {

std::optional<Bytes> read_some() {
    constexpr DWORD size = 1024;
    DWORD count = 0;
    if (is_terminal(StandardInput)) {
        std::array<wchar_t, size> keys{};
        const bool is_read =
            ReadConsoleW(handle_of(StandardInput), keys.data(), size, &count, nullptr) != 0;
        return is_read || GetLastError() == ERROR_OPERATION_ABORTED
                   ? std::optional(narrow({keys.data(), count}))
                   : std::nullopt;
    }
    std::array<char, size> bytes{};
    ReadFile(handle_of(StandardInput), bytes.data(), size, &count, nullptr);
    return count > 0 ? std::optional(Bytes(bytes.data(), count)) : std::nullopt;
}

struct ReadAhead {
    ReadAhead() {
        std::thread([this] {
            for (bool has_ended = false; !has_ended;) {
                std::optional<Bytes> next = read_some();
                has_ended = !next;
                std::unique_lock lock(guard);
                bytes = std::move(next);
                changed.notify_all();
                changed.wait(lock, [this] { return !has_news(); });
            }
        }).detach();
    }

    bool has_news() const { return !bytes || !bytes->empty(); }

    std::mutex guard;
    std::condition_variable changed;
    std::optional<Bytes> bytes = "";
};

/// It is never destroyed, since its thread may be waiting when the process ends.
ReadAhead& read_ahead() {
    static auto* const reader = new ReadAhead;
    return *reader;
}

} // namespace

bool await_input(std::chrono::milliseconds time) {
    ReadAhead& reader = read_ahead();
    std::unique_lock lock(reader.guard);
    return reader.changed.wait_for(lock, time, [&reader] { return reader.has_news(); });
}

std::optional<Bytes> take_input() {
    ReadAhead& reader = read_ahead();
    const std::scoped_lock lock(reader.guard);
    reader.changed.notify_all();
    return reader.bytes ? std::exchange(reader.bytes, "") : std::nullopt;
}

RawKeys::RawKeys(bool ctrl_c_stops) {
    if (GetConsoleMode(console_, &mode_) != 0) {
        SetConsoleMode(console_, ENABLE_VIRTUAL_TERMINAL_INPUT | ENABLE_EXTENDED_FLAGS |
                                     ENABLE_MOUSE_INPUT |
                                     (ctrl_c_stops ? ENABLE_PROCESSED_INPUT : 0));
    }
}

RawKeys::~RawKeys() {
    // Unread mouse reports would be typed into the shell.
    if (SetConsoleMode(console_, mode_) != 0) {
        FlushConsoleInputBuffer(console_);
    }
}

} // namespace fanfold::win32
