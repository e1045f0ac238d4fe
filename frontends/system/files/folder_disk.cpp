#include "frontends/system/files/folder_disk.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/system/files/console.hpp"
#include "frontends/system/files/output_file.hpp"
#include "frontends/system/files/read_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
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

using Alike = bool (*)(std::string_view, std::string_view);

/// The old keyboards have no accents, and their programs list names without them.
bool equal_ignoring_accents(std::string_view a, std::string_view b) {
    return equal_ignoring_case(strip_accents(a), strip_accents(b));
}

/// `name` below `folder`, with each part spelled as it is there.
fs::path as_spelled(fs::path folder, const fs::path& name, Alike alike = equal_ignoring_case) {
    for (const fs::path& part : name) {
        fs::path spelled = part;
        if (!is_there(folder / part)) {
            for (const fs::directory_entry& entry : entries_of(folder)) {
                if (alike(entry.path().filename().native(), part.native())) {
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
    const std::string home = environment("HOME");
    return name.starts_with("~/") && !home.empty() ? fs::path(home) / name.substr(2) : name;
}

/// Another user's serves as well. If it is not open, errno says why.
Descriptor open_lock_file(const fs::path& path) {
    constexpr int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    while (true) {
        Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | flags, 0666));
        if (file.is_open() || errno != EEXIST) {
            return file;
        }
        file = Descriptor(open(path.c_str(), O_RDWR | flags));
        if (!file.is_open()) {
            file = Descriptor(open(path.c_str(), O_RDONLY | flags));
        }
        if (file.is_open() || errno != ENOENT) {
            return file;
        }
    }
}

bool is_same_file(const Descriptor& file, const fs::path& path) {
    struct stat opened {};
    struct stat named {};
    return fstat(file.number(), &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           opened.st_ino == named.st_ino;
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
    OutputFile file(path == "-" ? "./-" : path.native(), OutputFile::Purpose::Update);
    file.write(bytes);
    file.commit();
}

void HostFiles::write_private(std::string_view name, ByteView bytes) {
    // A write keeps the mode of the file that it replaces. If this fails, the write says why.
    const Descriptor empty(
        open(writable_path(name).c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0660));
    try {
        write(name, bytes);
    } catch (const Error&) {
        if (empty.is_open()) {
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
    if (unlink(writable_path(name).c_str()) != 0 && errno != ENOENT) {
        throw Error("{}: cannot be removed: {}", name, system_cause());
    }
}

bool HostFiles::exists(std::string_view name) const {
    std::error_code error;
    return fs::exists(fs::symlink_status(own_path(name), error));
}

std::vector<DiskEntry> HostFiles::list_all(std::string_view folder) const {
    std::vector<DiskEntry> entries;
    for (const fs::directory_entry& entry : entries_of(found_path(folder))) {
        std::error_code error;
        entries.push_back({entry.path().filename(), entry.is_directory(error)});
    }
    std::ranges::stable_sort(entries, {}, [](const DiskEntry& e) { return ascii_upper(e.name); });
    return entries;
}

void HostFiles::with_lock(std::string_view name, const std::function<void()>& work) {
    const std::shared_ptr<void> held = lock(name, LOCK_EX);
    work();
}

std::shared_ptr<void> HostFiles::try_lock(std::string_view name) {
    return lock(name, LOCK_EX | LOCK_NB);
}

/// The file itself is replaced by each write, so the lock is on another. Its holder removes that,
/// so whoever was waiting on it starts again.
std::shared_ptr<void> HostFiles::lock(std::string_view name, int how) {
    fs::path path = writable_path(name);
    path.replace_filename(fmt::format(".{}.lock", ascii_lower(path.filename().native())));
    while (true) {
        Descriptor file = open_lock_file(path);
        if (file.is_open() && flock(file.number(), how) == 0) {
            if (is_same_file(file, path)) {
                return {new Descriptor(std::move(file)), [path](Descriptor* held) {
                            unlink(path.c_str());
                            delete held;
                        }};
            }
        } else if (errno == EWOULDBLOCK) {
            return nullptr;
        } else if (errno != EINTR) {
            const std::string cause = writing_cause();
            throw Error("{}: cannot be written: {}", path_of(name), cause);
        }
    }
}

fs::path HostFiles::own_path(std::string_view name) const {
    return as_spelled({}, name);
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
    require_ordinary(name);
    return HostFiles::read(name, limit);
}

Bytes FolderDisk::peek(std::string_view name, std::size_t limit) const {
    require_ordinary(name);
    return peek_at_file(found_path(name), limit);
}

bool FolderDisk::encloses(const std::string& path) const {
    std::error_code unknown;
    const fs::path whole = fs::absolute(path, unknown);
    return !unknown && !failure_of([&] { writable_path(whole.native()); });
}

/// A pipe or a device could hold the program for ever.
void FolderDisk::require_ordinary(std::string_view name) const {
    if (std::error_code error; fs::is_other(found_path(name), error)) {
        throw Error("{}: cannot be read: it is not an ordinary file", name);
    }
}

fs::path FolderDisk::own_path(std::string_view name) const {
    return as_spelled(folder_, typed_path(name));
}

fs::path FolderDisk::found_path(std::string_view name) const {
    fs::path own = own_path(name);
    if (is_there(own)) {
        return own;
    }
    for (const fs::path& path :
         {typed_path(name), as_spelled(folder_, typed_path(name), equal_ignoring_accents)}) {
        if (is_there(path)) {
            return path;
        }
    }
    return own;
}

fs::path FolderDisk::writable_path(std::string_view name) const {
    std::error_code error;
    fs::path path = fs::weakly_canonical(link_target(own_path(name)), error);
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
