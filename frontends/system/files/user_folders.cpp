#include "frontends/system/files/user_folders.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/files/folder_disk.hpp"
#include "frontends/system/files/native.hpp"

#include <unistd.h>

#include <algorithm>

namespace fanfold {
namespace {

namespace fs = std::filesystem;

fs::path needing_home(fs::path folder, std::string_view remedy) {
    if (folder.empty()) {
        throw Error("this account has no home folder. {}", remedy);
    }
    return folder;
}

/// Remembers what it gave, so that a sample which the user deletes stays deleted.
void give_samples(Disk& disk, std::string_view prefix) {
    constexpr std::string_view ledger = ".samples";
    std::vector<std::string> given =
        split_lines(disk.exists(ledger) ? disk.require(ledger, mebibyte) : "");
    const std::size_t given_before = given.size();
    for (const Asset& sample : assets_in("disk")) {
        if (sample.name.starts_with(prefix) &&
            std::ranges::find(given, sample.name) == given.end()) {
            if (!disk.exists(sample.name)) {
                disk.write(sample.name, sample.bytes);
            }
            given.emplace_back(sample.name);
        }
    }
    if (given.size() > given_before) {
        disk.write(ledger, join(given, "\n") + '\n');
    }
}

void stock(const fs::path& folder, std::string_view prefix) {
    try {
        FolderDisk disk(folder);
        disk.with_lock("samples", [&] { give_samples(disk, prefix); });
    } catch (const Error&) {
        // A full or read-only disk can still be read, and a later run tries again.
    }
}

/// The folder appears with its samples already in it, so that a second run cannot find it half
/// filled. If that run is first, its folder stays.
void make_stocked(const fs::path& folder, std::string_view prefix) {
    std::error_code error;
    const fs::path target = (native::resolved(folder, error) / "").parent_path();
    const fs::path draft = target.parent_path() / fmt::format(".fanfold-{}.tmp", getpid());
    if (fs::create_directories(draft, error)) {
        stock(draft, prefix);
        fs::rename(draft, target, error);
        fs::remove_all(draft, error);
    }
}

} // namespace

fs::path default_disk_folder() {
    return needing_home(native::disk_folder(), "Choose a folder with --disk");
}

fs::path configuration_folder() {
    return needing_home(native::settings_folder(), "Set HOME to keep preferences");
}

fs::path spare_folder() {
    std::error_code error;
    fs::path folder = fs::temp_directory_path(error);
    return error ? "/tmp" : folder;
}

fs::path prepare_disk_folder(const std::string& chosen, std::string_view sample_prefix) {
    fs::path folder = chosen.empty() ? default_disk_folder() : fs::path(chosen);
    std::error_code error;
    if (!fs::exists(fs::symlink_status(folder, error))) {
        make_stocked(folder, sample_prefix);
    }
    fs::create_directories(folder, error);
    if (error) {
        throw Error("{}: cannot be the disk: {}. Choose a folder with --disk", folder.string(),
                    ascii_lower(error.message()));
    }
    if (chosen.empty()) {
        stock(folder, sample_prefix);
    }
    return folder;
}

} // namespace fanfold
