#include "frontends/system/desktop/viewer.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/posix/desktop/child_process.hpp"

#include <filesystem>

namespace fanfold {

std::string open_in_viewer(const std::string& path) {
#ifdef __APPLE__
    const char* opener = "open";
#else
    const char* opener = "xdg-open";
#endif
    std::error_code unknown;
    // A whole path cannot be taken for an option or an address.
    const std::string file = std::filesystem::absolute(path, unknown);
    if (!has_desktop() || !start_child({opener, file}, "/dev/null", "/dev/null")) {
        throw Error("{}: this is for a viewer or a browser; there is no {} here to open it with",
                    path, has_desktop() ? opener : "desktop");
    }
    return fmt::format("Handed {} to your own viewer", path);
}

} // namespace fanfold
