#include "frontends/system/files/folder_disk.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/system/files/native.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

#include <algorithm>
#include <cerrno>
#include <functional>

namespace fanfold {
namespace {

namespace fs = std::filesystem;

/// A path that cannot be examined counts as there, so that opening it gives the real cause.
bool is_there(const fs::path& path) {
    std::error_code error;
    return native::name_fault(path).empty() &&
           fs::symlink_status(path, error).type() != fs::file_type::not_found;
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

using Alike = bool (*)(std::string_view, std::string_view);

/// The old keyboards have no accents, and their programs list names without them.
bool equal_ignoring_accents(std::string_view a, std::string_view b) {
    return equal_ignoring_case(strip_accents(a), strip_accents(b));
}

/// `name` below `folder`, with each part spelled as it is there.
fs::path as_spelled(fs::path folder, const fs::path& name, Alike alike = equal_ignoring_case) {
    if (native::is_remote(name) || !native::name_fault(name).empty()) {
        return name;
    }
    for (const fs::path& part : name) {
        fs::path spelled = part;
        if (!is_there(folder / part)) {
            for (const fs::directory_entry& entry : entries_of(folder)) {
                if (alike(entry.path().filename().string(), part.string())) {
                    spelled = entry.path().filename();
                    break;
                }
            }
        }
        folder /= spelled;
    }
    return folder;
}

/// A file manager puts quotes round a path that is dragged or copied from it.
fs::path typed_path(std::string_view name) {
    if (name.size() > 2 && name.front() == name.back() &&
        (name.front() == '"' || name.front() == '\'')) {
        name = name.substr(1, name.size() - 2);
    }
    const std::string home = native::home_folder();
    return name.starts_with("~/") && !home.empty() ? fs::path(home) / name.substr(2) : name;
}

} // namespace

std::optional<Bytes> HostFiles::read(std::string_view name, std::size_t limit) const {
    const fs::path path = found_path(name);
    if (name.empty() || !is_there(path)) {
        return std::nullopt;
    }
    return read_file(path == "-" ? "./-" : path.string(), limit);
}

void HostFiles::write(std::string_view name, ByteView bytes) {
    const fs::path path = writable_path(name);
    OutputFile file(path == "-" ? "./-" : path.string(), OutputFile::Purpose::Update);
    file.write(bytes);
    file.commit();
}

void HostFiles::write_private(std::string_view name, ByteView bytes) {
    // A write keeps the mode of the file that it replaces. If this fails, the write says why.
    const bool is_new = native::open(writable_path(name), native::Access::CreatePrivate).is_open();
    try {
        write(name, bytes);
    } catch (const Error&) {
        if (is_new) {
            remove(name);
        }
        throw;
    }
}

void HostFiles::rename(std::string_view name, std::string_view new_name) {
    std::error_code error = std::make_error_code(std::errc::file_exists);
    if (!exists(new_name)) {
        fs::rename(writable_path(name), writable_path(new_name), error);
    }
    if (error) {
        throw Error("{}: cannot be renamed: {}", path_of(name), error.message());
    }
}

void HostFiles::remove(std::string_view name) {
    const fs::path path = writable_path(name);
    std::error_code error = std::make_error_code(std::errc::is_a_directory);
    if (std::error_code unknown; !fs::is_directory(fs::symlink_status(path, unknown))) {
        fs::remove(path, error);
    }
    if (error) {
        throw Error("{}: cannot be removed: {}", name, ascii_lower(error.message()));
    }
}

bool HostFiles::exists(std::string_view name) const {
    std::error_code error;
    const fs::path path = own_path(name);
    return native::name_fault(path).empty() && fs::exists(fs::symlink_status(path, error));
}

std::vector<DiskEntry> HostFiles::list_all(std::string_view folder) const {
    std::vector<DiskEntry> entries;
    for (const fs::directory_entry& entry : entries_of(found_path(folder))) {
        std::error_code error;
        entries.push_back(
            {entry.path().filename().string(), entry.is_directory(error),
             static_cast<std::int64_t>(entry.last_write_time(error).time_since_epoch().count())});
    }
    std::ranges::stable_sort(entries, {}, [](const DiskEntry& e) { return ascii_upper(e.name); });
    return entries;
}

void HostFiles::with_lock(std::string_view name, const std::function<void()>& work) {
    const std::shared_ptr<void> held = lock(name, true);
    work();
}

std::shared_ptr<void> HostFiles::try_lock(std::string_view name) {
    return lock(name, false);
}

/// The file itself is replaced by each write, so the lock is on another.
std::shared_ptr<void> HostFiles::lock(std::string_view name, bool waits) {
    const fs::path file = writable_path(name);
    const std::string lock_name = fmt::format(".{}.lock", ascii_lower(file.filename().string()));
    std::shared_ptr<void> held = native::lock(file.parent_path() / lock_name, waits);
    if (!held && errno != EWOULDBLOCK) {
        fail_to_write(file.string());
    }
    return held;
}

fs::path HostFiles::own_path(std::string_view name) const {
    return as_spelled({}, name);
}

fs::path HostFiles::found_path(std::string_view name) const {
    return own_path(name);
}

fs::path HostFiles::writable_path(std::string_view name) const {
    fs::path path = own_path(name);
    if (const std::string fault = native::name_fault(path); !fault.empty()) {
        throw Error("{}: cannot be written: {}", name, fault);
    }
    return path;
}

FolderDisk::FolderDisk(const fs::path& folder) {
    std::error_code error;
    folder_ = native::resolved(folder, error);
    if (error) {
        folder_ = folder;
    }
}

std::optional<Bytes> FolderDisk::read(std::string_view name, std::size_t limit) const {
    require_ordinary(name);
    return HostFiles::read(name, limit);
}

Bytes FolderDisk::peek(std::string_view name, std::size_t limit) const {
    require_ordinary(name);
    return peek_at_file(found_path(name).string(), limit);
}

bool FolderDisk::encloses(const std::string& path) const {
    std::error_code unknown;
    const fs::path whole = native::resolved(path, unknown);
    return !unknown && !failure_of([&] { writable_path(whole.string()); });
}

/// A pipe or a device could hold the program for ever.
void FolderDisk::require_ordinary(std::string_view name) const {
    if (const fs::path path = found_path(name);
        !native::name_fault(path).empty() || native::is_device(path)) {
        throw Error("{}: cannot be read: it is not an ordinary file", name);
    }
}

fs::path FolderDisk::own_path(std::string_view name) const {
    return as_spelled(folder_, local_path(name));
}

/// A stranger's recording can type any name, so another computer's is taken for one on the disk.
fs::path FolderDisk::local_path(std::string_view name) const {
    const fs::path path = typed_path(name);
    return native::is_remote(path) && native::name_fault(path).empty() &&
                   !path.string().starts_with((folder_ / "").string())
               ? path.relative_path()
               : path;
}

fs::path FolderDisk::found_path(std::string_view name) const {
    fs::path own = own_path(name);
    if (is_there(own)) {
        return own;
    }
    for (const fs::path& path :
         {local_path(name), as_spelled(folder_, local_path(name), equal_ignoring_accents)}) {
        if (is_there(path)) {
            return path;
        }
    }
    return own;
}

fs::path FolderDisk::writable_path(std::string_view name) const {
    std::error_code error;
    fs::path path = native::resolved(link_target(HostFiles::writable_path(name)), error);
    if (error) {
        throw Error("{}: cannot be written: {}", name, ascii_lower(error.message()));
    }
    const fs::path inside = path.lexically_relative(folder_);
    if (inside.empty() || *inside.begin() == ".." || native::is_device(path)) {
        throw Error("{}: cannot be written: it is not a file on the disk, {}", name,
                    folder_.string());
    }
    return path;
}

} // namespace fanfold
