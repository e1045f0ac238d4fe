#pragma once

#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/display/image.hpp"
#include "frontends/common/run/page_files.hpp"

#include <memory>

namespace fanfold::desk {

/// What the desk needs done that only a front end can do. Each throws Error if it fails.
struct Services {
    PageExporter export_pages;
    std::function<Bytes(display::Image)> export_png;
    /// Sends a PDF to a real printer, and returns what to tell the user.
    std::function<std::string(ByteView pdf)> print;
    std::function<void(const Preferences&)> save_preferences;
    /// The status line shows this as `~`.
    std::string home_folder;
    std::string working_folder;
    /// Writes a file of the user's configuration.
    std::function<void(std::string_view name, ByteView)> keep;
    /// A folder as a machine's disk. Null if `path` is no folder.
    std::function<std::shared_ptr<Disk>(const std::string& path)> open_folder;
    /// Hands a finished page to the user's own viewer, and returns what to tell the user.
    std::function<std::string(const std::string& path)> open_outside;
};

} // namespace fanfold::desk
