#include "engine/devices/disk.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"

#include <utility>

namespace fanfold {
namespace {

std::size_t hash_of(ByteView bytes) {
    return std::hash<ByteView>()(bytes);
}

/// Even an empty file takes a block.
std::int64_t room_for(std::optional<ByteView> file) {
    return file ? std::max<std::int64_t>(std::ssize(*file), 4 * kibibyte) : 0;
}

} // namespace

std::vector<DiskEntry> Disk::list(std::string_view folder) const {
    std::vector<DiskEntry> entries = list_all(folder);
    std::erase_if(entries, [](const DiskEntry& entry) { return entry.name.starts_with('.'); });
    return entries;
}

Bytes Disk::require(std::string_view name, std::size_t limit) const {
    if (auto bytes = read(name, limit)) {
        return std::move(*bytes);
    }
    throw Error("{}: there is no such file", name);
}

std::optional<Bytes> Disk::read_back(std::string_view name, std::size_t limit) const {
    return exists(name) ? std::optional(require(name, limit)) : std::nullopt;
}

bool Disk::holds(std::string_view name, ByteView bytes) const {
    try {
        return read_back(name, backup_limit) == bytes;
    } catch (const Error&) {
        return false;
    }
}

std::string Disk::unused_name(std::string_view stem, std::string_view extension) const {
    for (int number = 1;; ++number) {
        if (std::string name = fmt::format("{}{}{}", stem, number, extension); !exists(name)) {
            return name;
        }
    }
}

std::string Disk::backup_name(std::string_view name) const {
    return unused_name(std::string(name) + '.', ".BAK");
}

std::optional<std::string> Disk::write_with_backup(std::string_view name, ByteView bytes,
                                                   Change change) {
    const std::optional<Bytes> old = read_back(name, backup_limit);
    History& history = history_of(name);
    if (old && history.hash_written != hash_of(*old) &&
        (change == Change::Replace || !history.has_backup)) {
        history.original = old;
    }
    std::optional<std::string> backup;
    if (history.original && change != Change::Add && old != bytes) {
        backup = backup_name(name);
        write(*backup, *history.original);
        bytes_added_ += room_for(history.original);
        history = {.hash_written = hash_of(old.value_or("")), .has_backup = true};
    }
    write(name, bytes);
    history.hash_written = hash_of(bytes);
    bytes_added_ += room_for(bytes) - room_for(old);
    return backup;
}

std::string Disk::save(std::string_view name, ByteView bytes, Change change) {
    const std::optional<std::string> backup = write_with_backup(name, bytes, change);
    return fmt::format("Saved {}{}", path_of(name),
                       backup ? fmt::format(" (the old file is now {})", *backup) : "");
}

std::optional<std::string> Disk::remove_with_backup(std::string_view name) {
    const History history = std::exchange(history_of(name), {});
    if (history.hash_written && !history.original) {
        if (const Bytes old = require(name, backup_limit); history.hash_written == hash_of(old)) {
            remove(name);
            bytes_added_ -= room_for(old);
            return std::nullopt;
        }
    }
    std::string backup = backup_name(name);
    rename(name, backup);
    return backup;
}

void Disk::move(std::string_view name, std::string_view new_name) {
    History& history = history_of(name);
    rename(name, new_name);
    history_of(new_name) = std::exchange(history, {});
}

Disk::History& Disk::history_of(std::string_view name) {
    return history_[ascii_upper(path_of(name))];
}

} // namespace fanfold
