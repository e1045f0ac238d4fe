#include "frontends/system/account/account.hpp"

#include <pwd.h>
#include <unistd.h>

#include <cstdio>

namespace fanfold {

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

#else

std::string account_home() {
    const passwd* entry = getpwuid(geteuid());
    return entry != nullptr && entry->pw_dir != nullptr ? entry->pw_dir : "";
}

#endif

} // namespace fanfold
