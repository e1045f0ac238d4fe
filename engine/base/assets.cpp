#include "engine/base/assets.hpp"

#include "engine/base/error.hpp"

namespace fanfold {

ByteView asset(std::string_view name) {
    for (const Asset& candidate : built_in_assets()) {
        if (candidate.name == name) {
            return candidate.bytes;
        }
    }
    throw Error("assets/{}: not built into this executable", name);
}

std::vector<Asset> assets_in(std::string_view folder) {
    const std::string prefix = std::string(folder) + '/';
    std::vector<Asset> found;
    for (const Asset& candidate : built_in_assets()) {
        if (candidate.name.starts_with(prefix)) {
            found.push_back({candidate.name.substr(prefix.size()), candidate.bytes});
        }
    }
    return found;
}

} // namespace fanfold
