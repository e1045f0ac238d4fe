#include "frontends/system/command/stop_signals.hpp"

#include "frontends/system/windows/files/win32.hpp"

#include <atomic>

namespace fanfold {
namespace {

std::atomic<bool> was_asked_to_stop = false;

/// It has a thread of its own. After a console closes, the process lasts only until this returns.
BOOL WINAPI note_stop(DWORD event) {
    constexpr DWORD time_to_save = 4500;
    was_asked_to_stop = true;
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(time_to_save);
    }
    return TRUE;
}

} // namespace

StopSignals::StopSignals(Meaning meaning) : meaning_(meaning) {
    SetConsoleCtrlHandler(note_stop, TRUE);
}

StopSignals::~StopSignals() {
    if (meaning_ == Meaning::Quit) {
        SetConsoleCtrlHandler(note_stop, FALSE);
    }
}

bool StopSignals::came() const {
    return was_asked_to_stop;
}

} // namespace fanfold
