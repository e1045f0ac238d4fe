#include "frontends/common/run/scratch_disk.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <utility>

namespace fanfold {
namespace {

/// Windows would sign the user in to the computer that such a path names.
std::string_view unless_remote(std::string_view name) {
    if (name.size() > 2 && name.find_first_not_of(path_separators) >= 2) {
        throw Error("{}: a recording or a link cannot name a file on another computer", name);
    }
    return name;
}

} // namespace

std::optional<Bytes> ScratchDisk::read(std::string_view name, std::size_t limit) const {
    return is_unchanged(name) ? real_.read(name, limit) : MemoryDisk::read(name, limit);
}

Bytes ScratchDisk::peek(std::string_view name, std::size_t limit) const {
    return is_unchanged(name) ? real_.peek(name, limit) : require(name, limit);
}

void ScratchDisk::remove(std::string_view name) {
    MemoryDisk::remove(name);
    removed_.insert(ascii_upper(name));
}

bool ScratchDisk::exists(std::string_view name) const {
    return is_unchanged(name) ? real_.exists(name) : MemoryDisk::exists(name);
}

std::vector<DiskEntry> ScratchDisk::list_all(std::string_view folder) const {
    const auto whole_name = [folder](const DiskEntry& entry) {
        return std::string(folder) + (folder.empty() ? "" : "/") + entry.name;
    };
    std::vector<DiskEntry> entries = real_.list_all(folder);
    std::erase_if(entries, [&](const DiskEntry& entry) { return !exists(whole_name(entry)); });
    for (const DiskEntry& entry : MemoryDisk::list_all(folder)) {
        if (!real_.exists(whole_name(entry))) {
            entries.push_back(entry);
        }
    }
    return entries;
}

bool ScratchDisk::is_unchanged(std::string_view name) const {
    return !MemoryDisk::exists(name) && !removed_.contains(ascii_upper(name));
}

std::optional<Bytes> ForeignFiles::read(std::string_view name, std::size_t limit) const {
    return ScratchDisk::read(unless_remote(name), limit);
}

Bytes ForeignFiles::peek(std::string_view name, std::size_t limit) const {
    return ScratchDisk::peek(unless_remote(name), limit);
}

bool ForeignFiles::exists(std::string_view name) const {
    return ScratchDisk::exists(unless_remote(name));
}

void ForeignFiles::write(std::string_view name, ByteView bytes) {
    if (is_inside(name)) {
        files_.write(name, bytes);
        return;
    }
    if (!std::exchange(has_told_, true)) {
        notify_("A recording or a link cannot change a file outside the disk, so this run "
                "uses a copy in memory. Name the file yourself to have it changed");
    }
    ScratchDisk::write(name, bytes);
}

void ForeignFiles::remove(std::string_view name) {
    is_inside(name) ? files_.remove(name) : ScratchDisk::remove(name);
}

std::string ForeignFiles::path_of(std::string_view name) const {
    return files_.path_of(name) + (is_inside(name) ? "" : " (only a copy in memory)");
}

void ForeignFiles::with_lock(std::string_view name, const std::function<void()>& work) {
    is_inside(name) ? files_.with_lock(name, work) : work();
}

bool ForeignFiles::is_inside(std::string_view name) const {
    return disk_ != nullptr && disk_->encloses(files_.path_of(unless_remote(name)));
}

Environment scratch_environment(const Environment& real) {
    Environment scratch = real;
    scratch.disk = scratch.spare_disk = std::make_shared<ScratchDisk>(*real.disk);
    scratch.files = std::make_shared<ScratchDisk>(*real.files);
    scratch.export_pages = [](const Paper&, PageFormat) { return std::vector<Bytes>(1); };
    return scratch;
}

} // namespace fanfold
