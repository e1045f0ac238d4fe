#pragma once

#include "engine/formats/atari/atr_image.hpp"

#include <optional>
#include <vector>

namespace fanfold::atari {

/// Throws Fault unless `name` is a letter, up to 7 more letters or digits, and maybe an extension.
void require_dos2_name(std::string_view name);

/// The files of a DOS 2.0 or 2.5 disk in single, enhanced or double density. Names match in
/// either case. Every failure is a Fault with DOS's own number.
class Dos2Disk {
public:
    explicit Dos2Disk(Bytes atr);
    /// As DOS 2.0S formats one: 707 free sectors, and no DOS to boot.
    static Dos2Disk formatted();

    std::vector<std::string> names() const;
    bool contains(std::string_view name) const { return find(name).has_value(); }
    Bytes read(std::string_view name) const;
    /// Adds or replaces a file. A failure changes nothing.
    void write(std::string_view name, ByteView file);

    int free_sectors() const;
    const Bytes& atr() const { return image_.bytes(); }

private:
    struct Entry {
        int slot = 0;
        std::uint8_t flags = 0;
        int sector_count = 0;
        int first_sector = 0;
        std::string name;
    };

    Entry entry(int slot) const;
    std::vector<Entry> files() const;
    std::optional<Entry> find(std::string_view name) const;
    int vacant_slot() const;

    std::vector<int> chain_of(const Entry& file) const;
    std::vector<int> sectors_for(int slot, std::size_t file_size) const;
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
