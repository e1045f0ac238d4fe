#include "frontends/system/files/console.hpp"
#include "frontends/system/files/native.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

namespace fanfold {
namespace {

#ifdef FANFOLD_STATIC
// getpwuid loads the system's own libraries, which a static executable cannot count on.
std::string account_home() {
    std::string home;
    if (std::FILE* accounts = std::fopen("/etc/passwd", "re")) {
        for (const passwd* entry = nullptr; home.empty() && (entry = fgetpwent(accounts));) {
            home = entry->pw_uid == geteuid() && entry->pw_dir != nullptr ? entry->pw_dir : "";
        }
        std::fclose(accounts);
    }
    return home;
}
#elif defined(__EMSCRIPTEN__)
std::string account_home() {
    return "";
}
#else
std::string account_home() {
    const passwd* entry = getpwuid(geteuid());
    return entry != nullptr && entry->pw_dir != nullptr ? entry->pw_dir : "";
}
#endif

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    if (const std::string set = environment(variable); set.starts_with('/')) {
        return std::filesystem::path(set) / "fanfold";
    }
    const std::filesystem::path home = native::home_folder();
    return home.empty() ? home : home / under_home / "fanfold";
}

} // namespace

bool is_terminal(StandardStream stream) {
    return isatty(stream) != 0;
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

bool has_desktop() {
#ifdef __APPLE__
    return environment("SSH_CONNECTION").empty();
#else
    return !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
#endif
}

std::string native::home_folder() {
    // Debian's inetd sets no HOME.
    return environment("HOME").empty() ? account_home() : environment("HOME");
}

std::filesystem::path native::disk_folder() {
    return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path native::settings_folder() {
    return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::chrono::seconds native::utc_offset(std::time_t when) {
    std::tm parts{};
    localtime_r(&when, &parts);
    return std::chrono::seconds(parts.tm_gmtoff);
}

std::chrono::microseconds native::processor_time() {
    return std::chrono::duration<std::int64_t, std::ratio<1, CLOCKS_PER_SEC>>(std::clock());
}

} // namespace fanfold
