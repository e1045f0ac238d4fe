#include "frontends/system/environment/host_environment.hpp"

#include "engine/base/error.hpp"
#include "engine/programs/files/archives.hpp"
#include "frontends/common/desk/roms.hpp"
#include "frontends/common/paper/pins.hpp"
#include "frontends/system/environment/host_outputs.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "frontends/system/files/host_clock.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/user_folders.hpp"

namespace fanfold {
namespace {

/// Its folder is made only when something is to be kept there.
class ConfigurationDisk : public FolderDisk {
public:
    ConfigurationDisk() : FolderDisk(configuration_folder()) {}

    void write(std::string_view name, ByteView bytes) override {
        std::error_code reported_by_the_write;
        std::filesystem::create_directories(configuration_folder(), reported_by_the_write);
        FolderDisk::write(name, bytes);
    }
};

std::shared_ptr<Disk> folder_as_disk(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::is_directory(path, unknown) ? std::make_shared<FolderDisk>(path)
                                                        : nullptr;
}

} // namespace

Environment host_environment(const std::string& folder, TextDecoder decoder) {
    std::error_code unknown;
    return {.disk = std::make_shared<FolderDisk>(folder),
            .files = std::make_shared<ArchiveFiles>(std::make_shared<HostFiles>()),
            .decoder = decoder,
            .clock = std::make_shared<HostClock>(),
            .secret_seed = secret_seed,
            .missing_type = paper::missing_type,
            .fresh_seed = seed_from_clock,
            .spare_disk = std::make_shared<FolderDisk>(spare_folder()),
            .outputs = std::make_shared<HostOutputs>(),
            .configuration = [] { return std::make_shared<ConfigurationDisk>(); },
            .open_folder = folder_as_disk,
            .path_from =
                [](const std::string& start, const std::string& path) {
                    const std::filesystem::path whole = std::filesystem::path(start) / path;
                    return native::is_remote(path) ? path
                           : native::is_remote(whole)
                               ? whole.string()
                               : (whole.lexically_normal() / "").parent_path().string();
                },
            .home_folder = native::home_folder(),
            .working_folder = std::filesystem::current_path(unknown).string()};
}

display::Fonts user_fonts() {
    display::Fonts fonts;
    try {
        desk::use_kept_roms(FolderDisk(configuration_folder()), fonts);
    } catch (const Error& error) {
        tell(fmt::format("{}. Using Fanfold's own letters.", error.what()));
    }
    return fonts;
}

desk::Preferences user_preferences(const TextDecoder& decoder) {
    try {
        return desk::load_preferences(FolderDisk(configuration_folder()), decoder);
    } catch (const Error& error) {
        tell(fmt::format("{}. Using the usual settings.", error.what()));
        return {};
    }
}

} // namespace fanfold
