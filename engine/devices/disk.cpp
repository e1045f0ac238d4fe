#include "engine/devices/disk.hpp"

#include "engine/base/error.hpp"

namespace fanfold {

void Disk::rename(std::string_view name, std::string_view /*new_name*/) {
    throw Error("{}: cannot be renamed on this disk", name);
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

std::optional<std::string> Disk::write_with_backup(std::string_view name, ByteView bytes) {
    std::optional<std::string> backup;
    if (const std::optional<Bytes> old = read_back(name, backup_limit); old && *old != bytes) {
        backup = backup_name(name);
        write(*backup, *old);
    }
    write(name, bytes);
    return backup;
}

std::string Disk::save(std::string_view name, ByteView bytes) {
    const std::optional<std::string> backup = write_with_backup(name, bytes);
    return fmt::format("Saved {}{}", path_of(name),
                       backup ? fmt::format(" (the old file is now {})", *backup) : "");
}

} // namespace fanfold
