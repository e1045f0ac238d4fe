#include "frontends/door/caller.hpp"

#include "engine/base/error.hpp"
#include "frontends/system/files/folder_disk.hpp"

#include <algorithm>

namespace fanfold::door {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view known_names = "DOOR32.SYS, DOOR.SYS, DORINFOn.DEF or CHAIN.TXT";

/// A file this much older than another was left by an earlier call.
constexpr std::chrono::seconds stale_after{5};

fs::path best_in(const HostFiles& files, const fs::path& folder) {
    struct Candidate {
        DropFormat format;
        fs::file_time_type written;
        fs::path path;
    };
    std::vector<Candidate> found;
    for (const DiskEntry& entry : files.list(folder.string())) {
        std::error_code error;
        const fs::path path = folder / entry.name;
        const fs::file_time_type written = fs::last_write_time(path, error);
        if (const auto format = drop_format_of(entry.name); format && !entry.is_folder && !error) {
            found.push_back({*format, written, path});
        }
    }
    if (found.empty()) {
        throw Error("{}: this folder holds no {}", folder.string(), known_names);
    }
    std::ranges::stable_sort(found, std::greater{}, &Candidate::written);
    const fs::file_time_type oldest = found.front().written - stale_after;
    std::erase_if(found, [&](const Candidate& file) { return file.written < oldest; });
    return std::ranges::min(found, {}, &Candidate::format).path;
}

} // namespace

Caller load_caller(const std::string& path) {
    const HostFiles files;
    fs::path file = files.path_of(path);
    if (std::error_code error; fs::is_directory(file, error)) {
        file = best_in(files, file);
    }
    const Bytes bytes = files.require(file.string(), drop_file_limit);
    const std::optional<DropFormat> format = drop_format_of(file.filename().string());
    if (!format) {
        throw Error("{}: a drop file is named {}", path, known_names);
    }
    return with_error_context(file.string(), [&] { return read_drop_file(*format, bytes); });
}

} // namespace fanfold::door
