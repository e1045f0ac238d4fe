#include "engine/formats/atari/atr_image.hpp"

#include "engine/formats/atari/fault.hpp"

namespace fanfold::atari {
namespace {

constexpr ByteView signature = "\x96\x02";
constexpr std::size_t header_size = 16;
/// The header counts the image's size in these, of 16 bytes.
constexpr std::size_t paragraph = 16;
constexpr int boot_sectors = 3;
constexpr int short_sector = 128;
constexpr int long_sector = 256;
constexpr std::size_t single_size = 720 * short_sector;
constexpr std::size_t enhanced_size = 1040 * short_sector;

/// Only its length and DOS 2's mark in sector 360 tell an .xfd from any other file.
bool is_xfd(ByteView file) {
    constexpr std::size_t table_of_contents = 359 * short_sector;
    return (file.size() == single_size || file.size() == enhanced_size) &&
           file[table_of_contents] == 2;
}

} // namespace

bool is_disk_image(ByteView file) {
    return file.starts_with(signature) || is_xfd(file);
}

AtrImage::AtrImage(Bytes bytes) : bytes_(std::move(bytes)) {
    require_size_within(bytes_.size(), atr_size_limit, "a disk image");
    if (!bytes_.starts_with(signature) && is_xfd(bytes_)) {
        sector_size_ = short_sector;
        sector_count_ = static_cast<int>(bytes_.size()) / short_sector;
        boot_size_ = boot_sectors * short_sector;
        return;
    }
    header_size_ = header_size;
    if (bytes_.size() < header_size || !bytes_.starts_with(signature)) {
        throw Fault(Status::DeviceFailed, "this is not a disk image: it has no ATR header");
    }
    std::size_t size = (little16_at(bytes_, 2) | byte_at(bytes_, 6) << 16) * paragraph;
    if (header_size + size > bytes_.size()) {
        throw Fault(Status::DeviceFailed, "cut short: it has {} bytes, and its header promises {}",
                    bytes_.size(), header_size + size);
    }
    sector_size_ = little16_at(bytes_, 4);
    if (sector_size_ != short_sector && sector_size_ != long_sector) {
        throw Fault(Status::DeviceFailed, "its header gives sectors of {} bytes, not {} or {}",
                    sector_size_, short_sector, long_sector);
    }
    // Some tools give an enhanced-density disk the header of a single-density one.
    if (sector_size_ == short_sector && size == single_size &&
        bytes_.size() == header_size + enhanced_size) {
        size = enhanced_size;
    }
    // Most double-density images store the boot sectors short, as the drive sends them.
    boot_size_ = boot_sectors * (size % sector_size_ == 0 ? sector_size_ : short_sector);
    sector_count_ =
        size < boot_size_ ? 0 : boot_sectors + static_cast<int>(size - boot_size_) / sector_size_;
}

AtrImage AtrImage::blank() {
    const Bytes header =
        Bytes(signature) + little16(single_size / paragraph) + little16(short_sector);
    return AtrImage(header + Bytes(header_size - header.size() + single_size, '\0'));
}

bool AtrImage::write_protected() const {
    return header_size_ > 0 && byte_at(bytes_, header_size - 1) != 0;
}

ByteView AtrImage::sector(int number) const {
    return slice(bytes_, start_of(number), sector_size_);
}

void AtrImage::patch(int number, std::size_t offset, ByteView bytes) {
    bytes_.replace(start_of(number) + offset, bytes.size(), bytes);
}

std::size_t AtrImage::start_of(int number) const {
    return header_size_ + boot_size_ + (number - boot_sectors - 1) * sector_size_;
}

} // namespace fanfold::atari
