#include "frontends/cli/desktop_environment.hpp"

#include "engine/programs/files/file_kinds.hpp"
#include "frontends/print/printout.hpp"
#include "frontends/system/desktop/desktop.hpp"
#include "frontends/system/desktop/text_decoder.hpp"
#include "frontends/system/environment/host_environment.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/user_folders.hpp"

#include <filesystem>

namespace fanfold::cli {

std::string disk_image_of(const std::string& disk) {
    std::error_code unknown;
    const bool is_image = std::filesystem::is_regular_file(disk, unknown) ||
                          (file_kind(Kind::AtariDisk).is_named(disk) &&
                           !std::filesystem::is_directory(disk, unknown));
    return is_image ? disk : "";
}

Environment desktop_environment(const std::string& disk, PageExporter export_pages) {
    const std::string folder = disk_image_of(disk).empty()
                                   ? disk
                                   : (std::filesystem::path(disk).parent_path() / ".").string();
    Environment desktop = host_environment(prepare_disk_folder(folder).string(), host_decoder());
    desktop.export_pages = std::move(export_pages);
    desktop.export_png = print::png_of;
    desktop.print = send_to_system_printer;
    desktop.open_outside = open_in_viewer;
    desktop.has_file_manager = has_desktop();
    desktop.watch = [captures = desktop.disk->path_of("captures")](const std::string& path,
                                                                   const std::string& printout) {
        if (std::error_code shown_as_missing; path.empty()) {
            std::filesystem::create_directory(captures, shown_as_missing);
        }
        return watch_for_printing(path.empty() ? captures : path, printout);
    };
    return desktop;
}

} // namespace fanfold::cli
