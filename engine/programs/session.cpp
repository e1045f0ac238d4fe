#include "engine/programs/session.hpp"

#include "engine/programs/disk_files.hpp"

namespace fanfold {

std::string Settings::option(const std::string& name, std::string_view fallback) const {
    const auto found = options.find(name);
    return found == options.end() ? std::string(fallback) : found->second;
}

void Session::rescue(std::string_view what, std::string_view extension, ByteView bytes) const {
    for (Disk* target : {&disk, spare_disk}) {
        try {
            if (target != nullptr) {
                // At a logout, every window rescues its work at the same moment.
                target->with_lock("rescue", [&] {
                    const std::string name = target->unused_name(rescue_stem, extension);
                    target->write(name, bytes);
                    host.notify(fmt::format("Kept {} in {}", what, target->path_of(name)));
                });
                return;
            }
        } catch (const Error& error) {
            host.notify(fmt::format("Could not keep {}: {}", what, error.what()));
        }
    }
}

} // namespace fanfold
