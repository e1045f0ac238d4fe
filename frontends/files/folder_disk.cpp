#include "frontends/files/folder_disk.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/files/output_file.hpp"
#include "frontends/files/read_file.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <functional>

namespace fanfold {
namespace {

namespace fs = std::filesystem;

/// A path that cannot be examined counts as there, so that opening it gives the real cause.
bool is_there(const fs::path& path) {
    std::error_code error;
    return fs::symlink_status(path, error).type() != fs::file_type::not_found;
}

std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
    std::vector<fs::directory_entry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        entries.push_back(*entry);
    }
    std::sort(entries.begin(), entries.end());
    return entries;
}

/// `name` below `folder`, with each part in the case that it has there.
fs::path in_either_case(fs::path folder, const fs::path& name) {
    for (const fs::path& part : name) {
        fs::path spelled = part;
        if (!is_there(folder / part)) {
            for (const fs::directory_entry& entry : entries_of(folder)) {
                if (equal_ignoring_case(entry.path().filename().native(), part.native())) {
                    spelled = entry.path().filename();
                    break;
                }
            }
        }
        folder /= spelled;
    }
    return folder;
}

fs::path from_home(std::string_view name) {
    const char* home = std::getenv("HOME");
    return name.starts_with("~/") && home != nullptr ? fs::path(home) / name.substr(2) : name;
}

} // namespace

std::optional<Bytes> HostFiles::read(std::string_view name, std::size_t limit) const {
    const fs::path path = found_path(name);
    if (name.empty() || !is_there(path)) {
        return std::nullopt;
    }
    return read_file(path == "-" ? "./-" : path.native(), limit);
}

void HostFiles::write(std::string_view name, ByteView bytes) {
    const fs::path path = writable_path(name);
    write_file(path == "-" ? "./-" : path.native(), bytes);
}

bool HostFiles::exists(std::string_view name) const {
    std::error_code error;
    return fs::exists(fs::symlink_status(own_path(name), error));
}

std::vector<DiskEntry> HostFiles::list(std::string_view folder) const {
    std::vector<DiskEntry> entries;
    for (const fs::directory_entry& entry : entries_of(found_path(folder))) {
        std::error_code error;
        if (std::string name = entry.path().filename(); !name.starts_with('.')) {
            entries.push_back({std::move(name), entry.is_directory(error)});
        }
    }
    std::ranges::stable_sort(entries, {}, [](const DiskEntry& e) { return ascii_upper(e.name); });
    return entries;
}

void HostFiles::with_lock(std::string_view name, const std::function<void()>& work) {
    // The file itself is replaced by each write, so the lock is on another, which stays.
    fs::path path = writable_path(name);
    path.replace_filename(fmt::format(".{}.lock", ascii_lower(path.filename().native())));
    Descriptor lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!lock.is_open() && is_there(path)) {
        lock = Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    }
    while (!lock.is_open() || flock(lock.number(), LOCK_EX) != 0) {
        if (!lock.is_open() || errno != EINTR) {
            const std::string cause = system_cause();
            throw Error("{}: cannot be written: {}", path_of(name), cause);
        }
    }
    work();
}

fs::path HostFiles::own_path(std::string_view name) const {
    return in_either_case({}, name);
}

fs::path HostFiles::found_path(std::string_view name) const {
    return own_path(name);
}

fs::path HostFiles::writable_path(std::string_view name) const {
    return own_path(name);
}

FolderDisk::FolderDisk(const fs::path& folder) {
    std::error_code error;
    folder_ = fs::weakly_canonical(fs::absolute(folder, error), error);
    if (error) {
        folder_ = folder;
    }
}

std::optional<Bytes> FolderDisk::read(std::string_view name, std::size_t limit) const {
    // A pipe or a device could hold the program for ever.
    if (std::error_code error; fs::is_other(found_path(name), error)) {
        throw Error("{}: cannot be read: it is not an ordinary file", name);
    }
    return HostFiles::read(name, limit);
}

fs::path FolderDisk::own_path(std::string_view name) const {
    return in_either_case(folder_, from_home(name));
}

fs::path FolderDisk::found_path(std::string_view name) const {
    const fs::path own = own_path(name);
    return is_there(own) || !is_there(name) ? own : fs::path(name);
}

fs::path FolderDisk::writable_path(std::string_view name) const {
    std::error_code error;
    fs::path path = fs::weakly_canonical(own_path(name), error);
    if (error) {
        throw Error("{}: cannot be written: {}", name, ascii_lower(error.message()));
    }
    const fs::path inside = path.lexically_relative(folder_);
    if (inside.empty() || *inside.begin() == ".." || fs::is_other(path, error)) {
        throw Error("{}: cannot be written: it is not a file on the disk, {}", name,
                    folder_.native());
    }
    return path;
}

} // namespace fanfold
