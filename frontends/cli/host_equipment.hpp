#pragma once

#include "frontends/common/run/arguments.hpp"
#include "frontends/print/printout.hpp"
#include "frontends/system/desk_files.hpp"
#include "frontends/system/folder_disk.hpp"
#include "frontends/system/host_clock.hpp"
#include "frontends/system/host_outputs.hpp"

// This computer's files, exporters and printer, as a run and the desk are handed them.
namespace fanfold::cli {

/// What --disk names, if that is an image file and not a folder. Otherwise it is empty.
std::string disk_image_of(const Arguments& arguments);

class HostEquipment {
public:
    /// Makes the disk's folder if need be. With a disk image, that is the folder around it.
    explicit HostEquipment(const Arguments& arguments,
                           PageExporter export_pages = print::export_pages);

    const Equipment& get() const { return equipment_; }

private:
    FolderDisk disk_;
    HostFiles files_;
    FolderDisk spare_disk_;
    HostOutputs outputs_;
    HostClock clock_;
    Equipment equipment_;
};

desk::Services host_services(PageExporter export_pages = print::export_pages);

} // namespace fanfold::cli
