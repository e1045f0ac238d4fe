#pragma once

#define NOMINMAX 1
#define WIN32_LEAN_AND_MEAN
#include <winsock2.h>
// It must come after Winsock.
#include <windows.h>

#include <filesystem>
#include <memory>

namespace fanfold::win32 {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Others may still read, write, replace and remove the file. Null if it fails.
Handle open(const std::filesystem::path& path, DWORD access, DWORD how, DWORD flags = 0);
HANDLE handle_of(int descriptor);
/// Sets errno from the last error, and returns false.
bool fail();

std::string narrow(std::wstring_view text);

} // namespace fanfold::win32
