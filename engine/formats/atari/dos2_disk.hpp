#pragma once

#include "engine/formats/atari/atr_image.hpp"

#include <optional>
#include <vector>

namespace fanfold::atari {

/// Whether `name` is a letter, up to 7 more letters or digits, and maybe an extension.
bool is_dos2_name(std::string_view name);
/// Throws Fault if it is not.
void require_dos2_name(std::string_view name);

struct DirectoryEntry {
    std::string name;
    int sectors = 0;
    bool locked = false;
    // Only an image has these.
    int slot = 0;
    std::uint8_t flags = 0;
    int first_sector = 0;
};

/// A sector, and how many of a file's bytes it holds.
struct Extent {
    int sector = 0;
    int size = 0;
};

/// The files of a DOS 2.0 or 2.5 disk in single, enhanced or double density. Names match in
/// either case. Every failure is a Fault with DOS's own number.
class Dos2Disk {
public:
    explicit Dos2Disk(Bytes atr);
    /// As DOS 2.0S formats one: 707 free sectors, and no DOS to boot.
    static Dos2Disk formatted();

    std::vector<std::string> names() const;
    std::vector<DirectoryEntry> directory() const;
    /// MyDOS's folders, which DOS 2 cannot open.
    std::vector<std::string> folders() const;
    bool contains(std::string_view name) const { return find(name).has_value(); }
    Bytes read(std::string_view name) const;
    std::vector<Extent> layout(std::string_view name) const;

    /// Adds or replaces a file. Here and below, a failure changes nothing.
    void write(std::string_view name, ByteView file);
    void remove(std::string_view name);
    void rename(std::string_view name, std::string_view new_name);
    void lock(std::string_view name, bool on);

    int free_sectors() const;
    const Bytes& atr() const { return image_.bytes(); }

private:
    using Entry = DirectoryEntry;

    Entry entry(int slot) const;
    std::optional<Entry> find(std::string_view name) const;
    Entry require(std::string_view name) const;
    void require_changeable(const std::optional<Entry>& file) const;
    void patch_entry(int slot, std::size_t offset, ByteView bytes);
    int vacant_slot() const;

    std::vector<int> chain_of(const Entry& file) const;
    std::vector<int> sectors_for(int slot, std::vector<int> chain, std::size_t file_size) const;
    void write_chain(int slot, const std::vector<int>& chain, ByteView file);
    std::size_t data_size() const;

    bool enhanced() const;
    bool holds_data(int sector) const;
    bool is_free(int sector) const;
    int count_free(int from, int to) const;
    void mark(const std::vector<int>& sectors, bool free);

    AtrImage image_;
};

} // namespace fanfold::atari
