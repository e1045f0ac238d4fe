#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "frontends/browser/canvas.hpp"
#include "frontends/browser/requests.hpp"
#include "frontends/browser/tab_disk.hpp"
#include "frontends/common/desk/drives.hpp"
#include "frontends/common/paper/export.hpp"
#include "frontends/system/environment/host_environment.hpp"
#include "frontends/system/environment/iconv_text.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/user_folders.hpp"

#include <cstdlib>

// The files are in Emscripten's memory, where the same code as elsewhere reads and writes them.
// The page copies them to the browser's database.
namespace fanfold::browser {
namespace {

/// It takes work when the disk will not. Release 1.1.0 kept uploads here, and they are still
/// listed.
const std::string uploads_folder = "/uploads";

sound::Mixer& the_mixer() {
    static sound::Mixer mixer;
    return mixer;
}

std::string prepare_folders() {
    setenv("HOME", uploads_folder.c_str(), 1);
    setenv("XDG_CONFIG_HOME", "/config", 1);
    std::filesystem::create_directories(uploads_folder);
    std::string disk = prepare_disk_folder("/disk");
    std::vector<std::string> samples;
    for (const Asset& sample : assets_in("disk")) {
        samples.push_back(disk + '/' + std::string(sample.name));
    }
    tell_page("samples", join(samples, "\n"));
    return disk;
}

Environment page_environment(const std::string& folder, display::Fonts& fonts) {
    Environment page = host_environment(folder, decoder_by_mark());
    page.disk = std::make_shared<TabDisk<FolderDisk>>(folder);
    page.files = std::make_shared<TabDisk<HostFiles>>();
    page.spare_disk = std::make_shared<TabDisk<FolderDisk>>(uploads_folder);
    page.export_png = [](display::Image image) {
        return reply_of(page_encode_png(image.values().data(), image.width(), image.height()));
    };
    // Each is a download of its own, and all are in memory at once.
    constexpr std::size_t max_pictures = 50;
    page.export_pages = paper::page_exporter(fonts, page.export_png, max_pictures);
    page.home_folder.clear();
    page.working_folder = folder;
    page.open_folder = [](const std::string& path) {
        std::error_code unknown;
        return std::filesystem::is_directory(path, unknown)
                   ? std::make_shared<TabDisk<FolderDisk>>(path)
                   : nullptr;
    };
    page.print = [](ByteView pdf) {
        download("printout.pdf", pdf);
        return "Downloaded printout.pdf, for your own viewer to print";
    };
    page.open_outside = [files = page.files](const std::string& path) {
        download(file_name_of(path), files->peek(path, SIZE_MAX));
        return "Downloaded " + file_name_of(path);
    };
    return page;
}

/// A phone has no room for the listing, until it is asked for.
desk::Preferences first_preferences(const TextDecoder& decoder) {
    desk::Preferences preferences = user_preferences(decoder);
    PageRoom room{};
    page_frame_size(&room);
    if (room.has_touch_keys != 0 &&
        !FolderDisk(configuration_folder()).exists(desk::preferences_file)) {
        preferences.listing = false;
    }
    return preferences;
}

/// The disk's folder, and then what the user has put in each drive. No path holds a NUL.
std::string describe_drives(const desk::ProgramSwitcher& switcher) {
    std::string paths = switcher.environment().disk->path_of("");
    for (const desk::Drive& drive : desk::drives()) {
        const auto slots = switcher.slots.find(drive.machine.name);
        paths += '\0' + (slots == switcher.slots.end() ? "" : drive.path_in(slots->second));
    }
    return paths;
}

void restore_drives(desk::ProgramSwitcher& switcher) {
    const std::vector<std::string> paths = split(reply_of(page_drives()), '\0');
    for (std::size_t index = 1; index < paths.size() && index <= desk::drives().size(); ++index) {
        if (!paths[index].empty()) {
            switcher.desk().notify(switcher.insert(desk::drives()[index - 1], paths[index]));
        }
    }
    if (paths.size() > 1 && paths[0] != switcher.environment().disk->path_of("") &&
        switcher.environment().open_folder(paths[0])) {
        switcher.use_folder(paths[0]);
    }
}

void sit_at_desk() {
    const std::string folder = prepare_folders();
    display::Fonts fonts = user_fonts();
    Canvas canvas(fonts, the_mixer());
    desk::Desk desk(canvas, fonts, page_environment(folder, fonts),
                    first_preferences(decoder_by_mark()));
    desk::ProgramSwitcher switcher(desk, {});
    canvas.take_request = [&switcher](const std::string& request) { answer(switcher, request); };
    canvas.describe_drives = [&switcher] { return describe_drives(switcher); };
    restore_drives(switcher);
    while (desk.ending() != desk::Desk::Ending::Closed) {
        switcher.go(nullptr);
        desk.say("To leave Fanfold, close this tab");
    }
}

} // namespace
} // namespace fanfold::browser

/// Null if all is silent. The page calls it while Fanfold waits.
extern "C" const std::int16_t* next_samples(std::size_t count) {
    static std::vector<std::int16_t> samples;
    fanfold::sound::Mixer& mixer = fanfold::browser::the_mixer();
    if (mixer.is_silent()) {
        return nullptr;
    }
    samples.assign(count, 0);
    mixer.fill(samples);
    return samples.data();
}

int main() {
    try {
        fanfold::browser::sit_at_desk();
    } catch (const std::exception& failure) {
        fanfold::browser::tell_page("stop", failure.what());
    }
}
