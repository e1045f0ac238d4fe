#include "engine/devices/memory_disk.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

namespace fanfold {

std::optional<Bytes> MemoryDisk::read(std::string_view name, std::size_t limit) const {
    const auto file = files_.find(ascii_upper(name));
    if (file == files_.end()) {
        return std::nullopt;
    }
    with_error_context(
        name, [&] { require_size_within(file->second.size(), limit, "this kind of file"); });
    return file->second;
}

void MemoryDisk::write(std::string_view name, ByteView bytes) {
    if (full) {
        throw DiskFullError(name);
    }
    files_[ascii_upper(name)] = bytes;
}

void MemoryDisk::rename(std::string_view name, std::string_view new_name) {
    if (exists(new_name)) {
        throw Error("{}: cannot be renamed: {} exists", name, new_name);
    }
    write(new_name, require(name, Bytes::npos));
    remove(name);
}

void MemoryDisk::remove(std::string_view name) {
    files_.erase(ascii_upper(name));
}

bool MemoryDisk::exists(std::string_view name) const {
    return files_.contains(ascii_upper(name));
}

std::vector<DiskEntry> MemoryDisk::list_all(std::string_view folder) const {
    const std::string prefix = folder.empty() ? "" : ascii_upper(folder) + '/';
    std::vector<DiskEntry> entries;
    for (const auto& [path, bytes] : files_) {
        if (path.starts_with(prefix)) {
            const std::vector<std::string> parts = split(path.substr(prefix.size()), '/');
            if (entries.empty() || entries.back().name != parts.front()) {
                entries.push_back({parts.front(), parts.size() > 1});
            }
        }
    }
    return entries;
}

void MemoryDisk::with_lock(std::string_view /*name*/, const std::function<void()>& work) {
    work();
}

std::shared_ptr<void> MemoryDisk::try_lock(std::string_view name) {
    std::weak_ptr<void>& holder = locks_[ascii_upper(name)];
    if (!holder.expired()) {
        return nullptr;
    }
    std::shared_ptr<void> lock = std::make_shared<bool>();
    holder = lock;
    return lock;
}

void add_samples(Disk& disk) {
    for (const Asset& sample : assets_in("disk")) {
        if (!disk.exists(sample.name)) {
            disk.write(sample.name, sample.bytes);
        }
    }
}

} // namespace fanfold
