#include "frontends/cli/disk_inputs.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "frontends/system/files/read_file.hpp"
#include "frontends/system/files/user_folders.hpp"

#include <algorithm>

namespace fanfold::cli {
namespace {

std::string here_or_on_disk(const std::string& name) {
    if (name.empty() || name == "-" || name != file_name_of(name) || HostFiles().exists(name)) {
        return name;
    }
    const bool is_sample = std::ranges::any_of(assets_in("disk"), [&](const Asset& sample) {
        return equal_ignoring_case(sample.name, name);
    });
    try {
        const FolderDisk disk(is_sample ? prepare_disk_folder("") : default_disk_folder());
        if (disk.exists(name)) {
            tell(fmt::format("{} is not in this folder, so it is read from {}", name,
                             disk.path_of(name)));
            return disk.path_of(name);
        }
    } catch (const Error&) {
        // With no disk, the file is missing in the usual way.
    }
    return name;
}

} // namespace

const ArchiveFiles& input_files() {
    static const ArchiveFiles files(std::make_shared<HostFiles>());
    return files;
}

Bytes read_input(const std::string& path, std::size_t limit) {
    return input_files().is_packed(path) ? input_files().require(path, limit)
                                         : read_file(path, limit);
}

Command with_disk_inputs(Command command, std::size_t inputs) {
    command.run = [run = command.run, inputs](Arguments arguments) {
        for (Argument& name : std::span(arguments.operands).first(inputs)) {
            name = here_or_on_disk(name.text);
        }
        return run(arguments);
    };
    return command;
}

} // namespace fanfold::cli
