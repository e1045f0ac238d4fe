#include "frontends/system/files/console.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/windows/files/win32.hpp"

#include <shlobj.h>

#include <cstdlib>

namespace fanfold {
namespace {

std::filesystem::path known_folder(REFKNOWNFOLDERID id, const char* below) {
    wchar_t* found = nullptr;
    const bool is_known = SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &found));
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(found, CoTaskMemFree);
    return is_known ? std::filesystem::path(found) / below : std::filesystem::path();
}

} // namespace

bool is_terminal(StandardStream stream) {
    DWORD mode = 0;
    return GetConsoleMode(win32::handle_of(stream), &mode) != 0;
}

std::string environment(const char* name) {
    const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
    return value != nullptr ? win32::narrow(value) : "";
}

bool has_desktop() {
    return environment("SSH_CONNECTION").empty();
}

std::string native::home_folder() {
    return environment("USERPROFILE");
}

std::filesystem::path native::disk_folder() {
    return known_folder(FOLDERID_Documents, "Fanfold");
}

std::filesystem::path native::settings_folder() {
    return known_folder(FOLDERID_RoamingAppData, "Fanfold");
}

std::chrono::seconds native::utc_offset(std::time_t when) {
    std::tm parts{};
    localtime_s(&parts, &when);
    return std::chrono::seconds(_mkgmtime(&parts) - when);
}

std::chrono::microseconds native::processor_time() {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    GetProcessTimes(GetCurrentProcess(), &unused, &unused, &kernel, &user);
    const auto ticks = [](FILETIME time) {
        return std::int64_t{time.dwHighDateTime} << 32 | time.dwLowDateTime;
    };
    return std::chrono::microseconds((ticks(kernel) + ticks(user)) / 10);
}

} // namespace fanfold
