#include "frontends/cli/host_equipment.hpp"

#include "frontends/print/picture.hpp"
#include "frontends/system/console.hpp"
#include "frontends/system/system_printer.hpp"
#include "frontends/system/text_decoder.hpp"
#include "frontends/system/user_folders.hpp"
#include "frontends/system/viewer.hpp"

namespace fanfold::cli {
namespace {

std::string disk_folder_of(const Arguments& arguments) {
    const std::string image = disk_image_of(arguments);
    return image.empty() ? arguments.text("disk")
                         : std::filesystem::absolute(image).parent_path().native();
}

} // namespace

std::string disk_image_of(const Arguments& arguments) {
    const std::string path = arguments.text("disk");
    const bool named_as_image = std::ranges::any_of(catalogue(), [&](const Program& program) {
        return !extension_of(path).empty() && extension_of(path) == program.machine.disk_image;
    });
    std::error_code unknown;
    const bool is_image = std::filesystem::is_regular_file(path, unknown) ||
                          (named_as_image && !std::filesystem::is_directory(path, unknown));
    return is_image ? path : "";
}

HostEquipment::HostEquipment(const Arguments& arguments, PageExporter export_pages)
    : disk_(prepare_disk_folder(disk_folder_of(arguments))), spare_disk_(spare_folder()),
      equipment_{disk_,           files_,         spare_disk_, outputs_,   std::move(export_pages),
                 seed_from_clock, host_decoder(), &clock_,     secret_seed} {}

desk::Services host_services(PageExporter export_pages) {
    desk::Services services = file_services();
    services.export_pages = std::move(export_pages);
    services.export_png = print::png_of;
    services.print = send_to_system_printer;
    services.open_outside = open_in_viewer;
    return services;
}

} // namespace fanfold::cli
