#pragma once

#include "engine/base/bytes.hpp"
#include "frontends/system/windows/files/win32.hpp"

#include <chrono>
#include <optional>

namespace fanfold::win32 {

/// How long a wait may leave a signal to stop, or a console's new size, unnoticed.
constexpr std::chrono::milliseconds max_wait{250};

/// Windows cannot wait on a pipe, so a thread reads ahead from the first of these calls.
bool await_input(std::chrono::milliseconds time);
/// Empty if none has come, and nothing at the end.
std::optional<Bytes> take_input();

/// While one lives, a console gives each key at once, as a terminal's codes.
class RawKeys {
public:
    explicit RawKeys(bool ctrl_c_stops);
    RawKeys(const RawKeys&) = delete;
    RawKeys& operator=(const RawKeys&) = delete;
    ~RawKeys();

private:
    HANDLE console_ = GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode_ = 0;
};

} // namespace fanfold::win32
