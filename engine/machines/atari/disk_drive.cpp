#include "engine/machines/atari/disk_drive.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/atari/atr_image.hpp"
#include "engine/formats/atari/fault.hpp"
#include "engine/formats/atari/records.hpp"

#include <algorithm>
#include <array>

namespace fanfold::atari {
namespace {

// A folder's files are numbered as if each lay alone on a single-density disk.
constexpr int first_folder_sector = 4;
constexpr int folder_sector_size = 125;
constexpr int folder_sectors = 707;

/// What the other machines and the printer leave in the folder that they share with this one.
constexpr auto foreign_extensions = std::to_array<std::string_view>(
    {".81", ".atr", ".b81", ".bst", ".cas", ".p", ".p81", ".pdf", ".png", ".prn", ".puz", ".rec",
     ".svg", ".top", ".tzx", ".wav", ".ws", ".xfd"});

/// A BASIC program may give its own records one of those names.
bool is_foreign(const Disk& folder, const std::string& name) {
    if (std::ranges::find(foreign_extensions, extension_of(name)) == foreign_extensions.end()) {
        return false;
    }
    try {
        return !holds_records(folder.peek(name, atr_size_limit));
    } catch (const Error&) {
        return true;
    }
}

} // namespace

std::vector<DirectoryEntry> DiskDrive::directory() const {
    if (is_floppy()) {
        return load_floppy().directory();
    }
    std::vector<DirectoryEntry> entries;
    for (const DiskEntry& entry : folder_.list("")) {
        if (!entry.is_folder && is_dos2_name(entry.name) && !is_foreign(folder_, entry.name)) {
            const std::string name = ascii_upper(entry.name);
            int sectors = max_sectors_shown;
            try {
                const std::size_t size = read(entry.name, sectors * folder_sector_size).size();
                sectors = static_cast<int>(layout(name, size).size());
            } catch (const Fault&) {
                // It is too large to count, or cannot be read. Opening it will say which.
            }
            entries.push_back({name, sectors, locked_.contains(name)});
        }
    }
    return entries;
}

int DiskDrive::free_sectors() const {
    return is_floppy() ? load_floppy().free_sectors() : folder_sectors;
}

bool DiskDrive::exists(const std::string& name) const {
    return is_floppy() ? load_floppy().contains(name) : folder_.exists(name);
}

Bytes DiskDrive::read(const std::string& name, std::size_t limit) const {
    if (is_floppy()) {
        const Dos2Disk disk = load_floppy();
        return numbered(Status::UnreadableDisk, floppy_()->name + ": ",
                        [&] { return disk.read(name); });
    }
    std::optional<Bytes> bytes =
        numbered(Status::DeviceFailed, "", [&] { return folder_.read(name, limit); });
    if (!bytes) {
        throw Fault(Status::FileNotFound, "There is no file {} on the disk", name);
    }
    return std::move(*bytes);
}

std::vector<Extent> DiskDrive::layout(const std::string& name, std::size_t size) const {
    if (is_floppy()) {
        Dos2Disk disk = load_floppy(true);
        if (!disk.contains(name) || disk.read(name).size() != size) {
            disk.write(name, Bytes(size, '\0'));
        }
        return disk.layout(name);
    }
    std::vector<Extent> extents;
    for (auto left = static_cast<int>(size); left > 0 || extents.empty();) {
        extents.push_back({first_folder_sector + static_cast<int>(extents.size()),
                           std::min(left, folder_sector_size)});
        left -= extents.back().size;
    }
    return extents;
}

void DiskDrive::require_writable(const std::string& name) const {
    require_dos2_name(name);
    if (is_floppy()) {
        load_floppy(true).write(name, "");
    } else if (locked_.contains(ascii_upper(name))) {
        throw Fault(Status::FileLocked, "{} is locked", name);
    }
}

std::string DiskDrive::write(const std::string& name, ByteView bytes) {
    if (!is_floppy()) {
        return Medium{folder_, name}.save(bytes);
    }
    Change change = Change::Add;
    const auto edit = [&](Dos2Disk& disk) {
        change = disk.contains(name) ? Change::Edit : Change::Add;
        numbered(Status::UnreadableDisk, floppy_()->name + ": ", [&] { disk.write(name, bytes); });
        return change;
    };
    std::string told = edit_floppy(edit, true);
    return change == Change::Edit
               ? told
               : fmt::format("Saved {} in {}", name, floppy_()->disk.path_of(floppy_()->name));
}

std::string DiskDrive::remove(const std::string& name) {
    if (is_floppy()) {
        return edit_floppy([&](Dos2Disk& disk) {
            disk.remove(name);
            return Change::Edit;
        });
    }
    require_writable(name);
    const std::optional<std::string> copy =
        numbered(Status::DeviceFailed, "", [&] { return folder_.remove_with_backup(name); });
    return "Deleted " + name + (copy ? ", which is kept as " + folder_.path_of(*copy) : "");
}

std::string DiskDrive::rename(const std::string& name, const std::string& new_name) {
    require_dos2_name(new_name);
    if (equal_ignoring_case(name, new_name)) {
        return "";
    }
    require_writable(name);
    // DOS 2 would leave two files of one name.
    std::string told = exists(new_name) ? remove(new_name) : "";
    if (is_floppy()) {
        edit_floppy([&](Dos2Disk& disk) {
            disk.rename(name, new_name);
            return Change::Add;
        });
    } else {
        numbered(Status::DeviceFailed, "", [&] { folder_.move(name, new_name); });
    }
    return told;
}

void DiskDrive::lock(const std::string& name, bool locked) {
    if (is_floppy()) {
        edit_floppy([&](Dos2Disk& disk) {
            disk.lock(name, locked);
            return Change::Add;
        });
    } else if (locked) {
        locked_.insert(name);
    } else {
        locked_.erase(name);
    }
}

std::string DiskDrive::format() {
    if (!is_floppy()) {
        throw Fault(Status::DeviceFailed, "D: is a folder, and only a disk image can be formatted");
    }
    std::string told;
    floppy_()->with_lock([&] { told = floppy_()->save(Dos2Disk::formatted().atr()); });
    return told;
}

Dos2Disk DiskDrive::load_floppy(bool or_blank) const {
    const std::optional<Bytes> image = floppy_()->load(atr_size_limit);
    return numbered(Status::UnreadableDisk, floppy_()->name + ": ", [&] {
        if (!image && !or_blank) {
            throw Fault(Status::NoAnswer, "there is no such disk image");
        }
        return image ? Dos2Disk(*image) : Dos2Disk::formatted();
    });
}

std::string DiskDrive::edit_floppy(const std::function<Change(Dos2Disk&)>& edit, bool or_blank) {
    std::string told;
    floppy_()->with_lock([&] {
        Dos2Disk disk = load_floppy(or_blank);
        const Change change = edit(disk);
        told = floppy_()->save(disk.atr(), change);
    });
    return told;
}

} // namespace fanfold::atari
