#pragma once

#include "engine/base/bytes.hpp"

namespace fanfold::atari {

constexpr std::size_t atr_size_limit = mebibyte;

/// Whether it starts as an .atr does, or is an .xfd of a DOS 2 disk.
bool is_disk_image(ByteView file);

/// The .atr image of a floppy disk: a header, then sectors numbered from 1. An .xfd has no header,
/// and is written back with none.
class AtrImage {
public:
    /// Throws Fault if the header is wrong or promises more than there is.
    explicit AtrImage(Bytes bytes);
    /// Single density, all zeros.
    static AtrImage blank();

    int sector_count() const { return sector_count_; }
    int sector_size() const { return sector_size_; }
    bool write_protected() const;

    /// `number` is past the three boot sectors, and at most the count.
    ByteView sector(int number) const;
    void patch(int number, std::size_t offset, ByteView bytes);

    const Bytes& bytes() const { return bytes_; }

private:
    std::size_t start_of(int number) const;

    Bytes bytes_;
    std::size_t header_size_ = 0;
    int sector_size_ = 0;
    int sector_count_ = 0;
    std::size_t boot_size_ = 0;
};

} // namespace fanfold::atari
