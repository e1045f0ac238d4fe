#pragma once

#include "engine/programs/environment.hpp"
#include "frontends/print/printout.hpp"

namespace fanfold::cli {

/// `disk`, as --disk gave it, if that is an image file and not a folder. Otherwise it is empty.
std::string disk_image_of(const std::string& disk);

/// Makes the disk's folder if need be. With a disk image, that is the folder around it.
Environment desktop_environment(const std::string& disk,
                                PageExporter export_pages = print::export_pages);

} // namespace fanfold::cli
