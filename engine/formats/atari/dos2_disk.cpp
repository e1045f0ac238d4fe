#include "engine/formats/atari/dos2_disk.hpp"

#include "engine/base/ranges.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/atari/fault.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace fanfold::atari {
namespace {

constexpr int first_data_sector = 4;
constexpr int table_sector = 360;
constexpr int directory_sector = 361;
constexpr int directory_end = 369;
constexpr int low_sectors_end = 720;
constexpr int high_table_sector = 1024;

constexpr char dos2_mark = 2;
constexpr int standard_capacity = 707;

constexpr int slots = 64;
constexpr int slots_per_sector = 8;
constexpr std::size_t entry_size = 16;
constexpr std::size_t stem_size = 8;
constexpr std::size_t extension_size = 3;

/// A sector ends with its file's slot, the next sector and the count of bytes used.
constexpr std::size_t link_size = 3;

constexpr std::uint8_t deleted = 0x80;
constexpr std::uint8_t in_use = 0x40;
constexpr std::uint8_t locked = 0x20;
constexpr std::uint8_t mydos_folder = 0x10;
constexpr std::uint8_t open_for_writing = 0x01;
constexpr std::uint8_t ordinary_file = 0x42;
/// DOS 2.5 hides a file that reaches past sector 719 from DOS 2.0.
constexpr std::uint8_t high_file = 0x03;

/// A bitmap of free sectors. DOS 2.5's second one repeats most of the first.
struct FreeMap {
    int sector;
    std::size_t bits_at;
    std::size_t count_at;
    int first;
    int first_counted;
    int end;

    bool covers(int number) const { return number >= first && number < end; }
    std::size_t byte_of(int number) const { return bits_at + (number - first) / 8; }
};

constexpr FreeMap low_map{table_sector, 10, 3, 0, 0, low_sectors_end};
constexpr FreeMap high_map{high_table_sector, 0, 122, 48, low_sectors_end, high_table_sector};

int bit_of(int sector) {
    return 0x80 >> sector % 8;
}

/// It has exactly one of the two flags. Both together mean that it was never closed.
bool is_file(std::uint8_t flags) {
    return (flags & deleted) == 0 && ((flags & in_use) != 0) != ((flags & open_for_writing) != 0);
}

std::array<std::string, 2> name_parts(std::string_view name) {
    const std::size_t dot = std::min(name.find('.'), name.size());
    return {ascii_upper(name.substr(0, dot)),
            ascii_upper(name.substr(std::min(dot + 1, name.size())))};
}

Bytes padded_name(std::string_view name) {
    const auto [stem, extension] = name_parts(name);
    return fmt::format("{:{}}{:{}}", stem, stem_size, extension, extension_size);
}

} // namespace

bool is_dos2_name(std::string_view name) {
    const auto [stem, extension] = name_parts(name);
    return !stem.empty() && stem.size() <= stem_size && extension.size() <= extension_size &&
           is_capital(stem.front()) && std::ranges::all_of(stem + extension, [](char c) {
               return is_capital(c) || is_digit(c);
           });
}

void require_dos2_name(std::string_view name) {
    if (!is_dos2_name(name)) {
        throw Fault(Status::BadFileName,
                    "{} is not a DOS 2 name: use a letter, up to 7 more letters or digits, and up "
                    "to 3 after a dot",
                    name);
    }
}

Dos2Disk::Dos2Disk(Bytes atr) : image_(std::move(atr)) {
    if (image_.sector_count() < directory_end || image_.sector(table_sector)[0] != dos2_mark) {
        throw Fault(Status::UnreadableDisk,
                    "this is not a DOS 2 disk: sector {} is no allocation table", table_sector);
    }
}

Dos2Disk Dos2Disk::formatted() {
    AtrImage image = AtrImage::blank();
    image.patch(table_sector, 0, dos2_mark + little16(standard_capacity));
    Dos2Disk disk(image.bytes());
    std::vector<int> sectors;
    for (int sector = 0; sector < low_sectors_end; ++sector) {
        if (disk.holds_data(sector)) {
            sectors.push_back(sector);
        }
    }
    disk.mark(sectors, true);
    return disk;
}

std::vector<std::string> Dos2Disk::names() const {
    return vector_of(directory(), &Entry::name);
}

std::vector<std::string> Dos2Disk::folders() const {
    std::vector<std::string> found;
    for (int slot = 0; slot < slots && entry(slot).flags != 0; ++slot) {
        if ((entry(slot).flags & ~locked) == mydos_folder) {
            found.push_back(entry(slot).name);
        }
    }
    return found;
}

Bytes Dos2Disk::read(std::string_view name) const {
    Bytes bytes;
    for (const Extent& extent : layout(name)) {
        bytes += image_.sector(extent.sector).substr(0, extent.size);
    }
    return bytes;
}

std::vector<Extent> Dos2Disk::layout(std::string_view name) const {
    return vector_of(chain_of(require(name)), [&](int number) {
        return Extent{number, byte_at(image_.sector(number), image_.sector_size() - 1)};
    });
}

void Dos2Disk::write(std::string_view name, ByteView file) {
    require_dos2_name(name);
    const std::optional<Entry> old = find(name);
    require_changeable(old);
    Dos2Disk changed = *this;
    const std::vector<int> old_chain = old ? chain_of(*old) : std::vector<int>();
    changed.mark(old_chain, true);
    const int slot = old ? old->slot : vacant_slot();
    const std::vector<int> chain = changed.sectors_for(slot, old_chain, file.size());
    changed.write_chain(slot, chain, file);
    changed.mark(chain, false);

    const auto flags =
        static_cast<char>(std::ranges::max(chain) < low_sectors_end ? ordinary_file : high_file);
    changed.patch_entry(
        slot, 0, flags + little16(chain.size()) + little16(chain.front()) + padded_name(name));
    *this = std::move(changed);
}

void Dos2Disk::remove(std::string_view name) {
    const Entry file = require(name);
    require_changeable(file);
    mark(chain_of(file), true);
    patch_entry(file.slot, 0, Bytes{static_cast<char>(deleted)});
}

void Dos2Disk::rename(std::string_view name, std::string_view new_name) {
    require_dos2_name(new_name);
    const Entry file = require(name);
    require_changeable(file);
    patch_entry(file.slot, entry_size - stem_size - extension_size, padded_name(new_name));
}

void Dos2Disk::lock(std::string_view name, bool on) {
    const Entry file = require(name);
    require_changeable(std::nullopt);
    patch_entry(file.slot, 0,
                Bytes{static_cast<char>(on ? file.flags | locked : file.flags & ~locked)});
}

int Dos2Disk::free_sectors() const {
    return count_free(0, high_table_sector);
}

Dos2Disk::Entry Dos2Disk::entry(int slot) const {
    const ByteView bytes = slice(image_.sector(directory_sector + slot / slots_per_sector),
                                 slot % slots_per_sector * entry_size, entry_size);
    const ByteView padded = bytes.substr(entry_size - stem_size - extension_size);
    const ByteView extension = trim_right(padded.substr(stem_size));
    const std::string name = fmt::format("{}{}{}", trim_right(padded.substr(0, stem_size)),
                                         extension.empty() ? "" : ".", extension);
    const std::uint8_t flags = byte_at(bytes, 0);
    return {printable(name), little16_at(bytes, 1), (flags & locked) != 0, slot,
            flags,           little16_at(bytes, 3)};
}

std::vector<Dos2Disk::Entry> Dos2Disk::directory() const {
    std::vector<Entry> found;
    for (int slot = 0; slot < slots && entry(slot).flags != 0; ++slot) {
        if (is_file(entry(slot).flags)) {
            found.push_back(entry(slot));
        }
    }
    return found;
}

std::optional<Dos2Disk::Entry> Dos2Disk::find(std::string_view name) const {
    for (const Entry& file : directory()) {
        if (name_parts(file.name) == name_parts(name)) {
            return file;
        }
    }
    return std::nullopt;
}

Dos2Disk::Entry Dos2Disk::require(std::string_view name) const {
    if (const std::optional<Entry> file = find(name)) {
        return *file;
    }
    const std::vector<std::string> closed = folders();
    throw Fault(Status::FileNotFound, "there is no file {} on the disk{}", name,
                closed.empty() ? "" : ", unless in a MyDOS folder: " + join(closed, ", "));
}

void Dos2Disk::require_changeable(const std::optional<Entry>& file) const {
    if (image_.write_protected()) {
        throw Fault(Status::DeviceFailed, "the disk is write-protected");
    }
    if (file && (file->flags & locked) != 0) {
        throw Fault(Status::FileLocked, "{} is locked", file->name);
    }
}

void Dos2Disk::patch_entry(int slot, std::size_t offset, ByteView bytes) {
    image_.patch(directory_sector + slot / slots_per_sector,
                 slot % slots_per_sector * entry_size + offset, bytes);
}

int Dos2Disk::vacant_slot() const {
    for (int slot = 0; slot < slots; ++slot) {
        if (const std::uint8_t flags = entry(slot).flags; flags == 0 || (flags & deleted) != 0) {
            return slot;
        }
    }
    throw Fault(Status::DirectoryFull, "the disk's directory is full: it holds {} files", slots);
}

std::vector<int> Dos2Disk::chain_of(const Entry& file) const {
    const auto damage = [&file](int sector, std::string_view cause) {
        return Fault(Status::BrokenChain, "{} is damaged: sector {} {}", file.name, sector, cause);
    };
    std::vector<int> chain;
    // An entry of no sectors is a label that decorates the directory.
    for (int number = file.sectors == 0 ? 0 : file.first_sector; number != 0;) {
        if (!holds_data(number)) {
            throw damage(number, "is outside the disk's room for files");
        }
        if (std::ranges::find(chain, number) != chain.end()) {
            throw damage(number, "comes round again");
        }
        const ByteView link = image_.sector(number).substr(data_size());
        if (byte_at(link, 0) >> 2 != file.slot) {
            throw damage(number, "belongs to another file");
        }
        if (byte_at(link, 2) > data_size()) {
            throw damage(number, "claims more bytes than it holds");
        }
        chain.push_back(number);
        number = (byte_at(link, 0) & 3) << 8 | byte_at(link, 1);
    }
    if (std::ssize(chain) < file.sectors) {
        throw damage(chain.empty() ? 0 : chain.back(),
                     fmt::format("ends it, though it should have {} sectors", file.sectors));
    }
    return chain;
}

/// The allocation table may lie, so a sector in another file's chain is never taken. A file keeps
/// the `chain` that it had, so that the places which NOTE gave stay true.
std::vector<int> Dos2Disk::sectors_for(int slot, std::vector<int> chain,
                                       std::size_t file_size) const {
    std::set<int> taken;
    for (const Entry& other : directory()) {
        if (other.slot != slot) {
            std::ranges::copy(chain_of(other), std::inserter(taken, taken.end()));
        }
    }
    const std::size_t needed =
        std::max<std::size_t>(1, (file_size + data_size() - 1) / data_size());
    chain.resize(std::min(chain.size(), needed));
    taken.insert(chain.begin(), chain.end());
    for (int sector = 0; sector < high_table_sector && chain.size() < needed; ++sector) {
        if (is_free(sector) && !taken.contains(sector)) {
            chain.push_back(sector);
        }
    }
    if (chain.size() < needed) {
        throw Fault(Status::DiskFull, "the disk is full: the file needs {}, with {} free",
                    counted(needed, "sector"), chain.size());
    }
    return chain;
}

void Dos2Disk::write_chain(int slot, const std::vector<int>& chain, ByteView file) {
    for (std::size_t index = 0; index < chain.size(); ++index) {
        const int next = index + 1 < chain.size() ? chain[index + 1] : 0;
        const ByteView data = file.substr(index * data_size(), data_size());
        Bytes sector(data);
        sector.resize(data_size());
        sector += {static_cast<char>(slot << 2 | next >> 8), static_cast<char>(next),
                   static_cast<char>(data.size())};
        image_.patch(chain[index], 0, sector);
    }
}

std::size_t Dos2Disk::data_size() const {
    return image_.sector_size() - link_size;
}

bool Dos2Disk::enhanced() const {
    return image_.sector_count() >= high_table_sector &&
           little16_at(image_.sector(table_sector), 1) > low_sectors_end;
}

bool Dos2Disk::holds_data(int sector) const {
    return sector >= first_data_sector && (sector < table_sector || sector >= directory_end) &&
           sector <= image_.sector_count() && sector < high_table_sector;
}

bool Dos2Disk::is_free(int sector) const {
    const FreeMap& map = low_map.covers(sector) ? low_map : high_map;
    return holds_data(sector) && (low_map.covers(sector) || enhanced()) &&
           (byte_at(image_.sector(map.sector), map.byte_of(sector)) & bit_of(sector)) != 0;
}

int Dos2Disk::count_free(int from, int to) const {
    int count = 0;
    for (int sector = from; sector < to; ++sector) {
        count += is_free(sector) ? 1 : 0;
    }
    return count;
}

void Dos2Disk::mark(const std::vector<int>& sectors, bool free) {
    for (const FreeMap& map : enhanced() ? std::vector{low_map, high_map} : std::vector{low_map}) {
        for (const int sector : sectors) {
            if (map.covers(sector)) {
                const int bits = byte_at(image_.sector(map.sector), map.byte_of(sector));
                const int marked = free ? bits | bit_of(sector) : bits & ~bit_of(sector);
                image_.patch(map.sector, map.byte_of(sector), Bytes{static_cast<char>(marked)});
            }
        }
        image_.patch(map.sector, map.count_at, little16(count_free(map.first_counted, map.end)));
    }
}

} // namespace fanfold::atari
