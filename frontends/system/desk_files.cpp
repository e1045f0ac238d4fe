#include "frontends/system/desk_files.hpp"

#include "engine/base/error.hpp"
#include "frontends/common/desk/roms.hpp"
#include "frontends/system/console.hpp"
#include "frontends/system/folder_disk.hpp"
#include "frontends/system/user_folders.hpp"

namespace fanfold {
namespace {

void keep_in_configuration(std::string_view name, ByteView bytes) {
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(configuration_folder(), reported_by_the_write);
    FolderDisk(configuration_folder()).write(name, bytes);
}

desk::Preferences stored_preferences_or(const desk::Preferences& fallback) {
    try {
        const FolderDisk folder(configuration_folder());
        return folder.exists(desk::preferences_file) ? desk::load_preferences(folder) : fallback;
    } catch (const Error&) {
        return fallback;
    }
}

/// Saves only what has changed, since another window or tab may have changed the rest.
void save_user_preferences(const desk::Preferences& before, const desk::Preferences& after) {
    desk::Preferences merged = stored_preferences_or(after);
    const std::vector<desk::Setting> old = settings_of(before);
    std::size_t index = 0;
    for (const desk::Setting& setting : settings_of(after)) {
        if (setting.word != old[index++].word) {
            set_preference(merged, setting.name, setting.word);
        }
    }
    keep_in_configuration(desk::preferences_file, format_preferences(merged));
}

std::shared_ptr<Disk> folder_as_disk(const std::string& path) {
    std::error_code unknown;
    return std::filesystem::is_directory(path, unknown) ? std::make_shared<FolderDisk>(path)
                                                        : nullptr;
}

} // namespace

desk::Services file_services() {
    std::error_code unknown;
    const auto save = [saved = stored_preferences_or({})](const desk::Preferences& now) mutable {
        save_user_preferences(saved, now);
        saved = now;
    };
    return {.save_preferences = save,
            .home_folder = environment("HOME"),
            .working_folder = std::filesystem::current_path(unknown),
            .keep = keep_in_configuration,
            .open_folder = folder_as_disk};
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
