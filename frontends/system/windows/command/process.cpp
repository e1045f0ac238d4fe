#include "frontends/system/command/process.hpp"

#include "frontends/system/files/console.hpp"
#include "frontends/system/windows/files/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <cstdlib>
#include <span>

namespace fanfold {
namespace {

/// UTF-8 and escape codes, until the process ends.
class ConsoleOutput {
public:
    ConsoleOutput() {
        SetConsoleOutputCP(CP_UTF8);
        if (GetConsoleMode(screen_.get(), &mode_) != 0) {
            SetConsoleMode(screen_.get(),
                           mode_ | ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    ConsoleOutput(const ConsoleOutput&) = delete;
    ConsoleOutput& operator=(const ConsoleOutput&) = delete;
    ~ConsoleOutput() {
        SetConsoleOutputCP(code_page_);
        SetConsoleMode(screen_.get(), mode_);
    }

private:
    win32::Handle screen_ = win32::open("CONOUT$", GENERIC_READ | GENERIC_WRITE, OPEN_EXISTING);
    UINT code_page_ = GetConsoleOutputCP();
    DWORD mode_ = 0;
};

bool has_own_console() {
    DWORD process = 0;
    return GetConsoleProcessList(&process, 1) == 1 && is_terminal(StandardError);
}

} // namespace

std::vector<std::string> start_process(int /*argc*/, const char* const* /*argv*/) {
    for (const int stream : {StandardInput, StandardOutput, StandardError}) {
        _setmode(stream, O_BINARY);
    }
    if (is_terminal(StandardOutput) || is_terminal(StandardError)) {
        static const ConsoleOutput console;
        if (environment("TERM").empty()) {
            _wputenv(L"COLORTERM=truecolor");
        }
    }
    // With FreeType and the fonts beside the program, pages are as they are on Linux.
    _wputenv(L"PANGOCAIRO_BACKEND=fontconfig");
    // An empty drive is an error to report, and not a dialogue.
    SetErrorMode(SEM_FAILCRITICALERRORS);

    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> words;
    for (const wchar_t* word : std::span(wide, count).subspan(1)) {
        words.push_back(win32::narrow(word));
    }
    LocalFree(static_cast<void*>(wide));
    return words;
}

void close_own_console() {
    if (has_own_console()) {
        // The console's handles will be given to other things.
        for (const int stream : {StandardInput, StandardOutput, StandardError}) {
            if (is_terminal(static_cast<StandardStream>(stream))) {
                _dup2(Descriptor(_wopen(L"NUL", O_RDWR | O_BINARY)).number(), stream);
            }
        }
        FreeConsole();
    }
}

void show_unseen_error(const std::string& message) {
    const DWORD type = GetFileType(win32::handle_of(StandardError));
    const bool is_kept = type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
    if (!is_kept && (has_own_console() || !is_terminal(StandardError))) {
        MessageBoxW(nullptr, std::filesystem::path(message).c_str(), L"Fanfold", MB_ICONERROR);
    }
}

} // namespace fanfold
