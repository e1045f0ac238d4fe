#include "frontends/common/desk/drives.hpp"

#include "engine/base/text.hpp"
#include "engine/basic/zx81/text/program_file.hpp"
#include "engine/formats/atari/atr_image.hpp"
#include "engine/formats/atari/cassette.hpp"
#include "engine/formats/atari/dos2_disk.hpp"
#include "engine/formats/printout/page_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::desk {
namespace {

void check_floppy(const Disk& files, const std::string& path) {
    const Bytes image = files.peek(path, atari::atr_size_limit);
    with_error_context(path, [&] { atari::Dos2Disk(image).directory(); });
}

void check_atari_tape(const Disk& files, const std::string& path) {
    const Bytes image = files.peek(path, atari::cassette_size_limit);
    with_error_context(path, [&] { atari::read_cassette(image); });
}

void check_zx81_tape(const Disk& files, const std::string& path) {
    zx81::read_program_file(path, files.peek(path, zx81::program_size_limit(path)));
}

std::string blank_floppy(Disk& disk) {
    const Bytes image = atari::Dos2Disk::formatted().atr();
    return disk.path_of(write_numbered(disk, "DISK", ".ATR", {&image, 1}));
}

/// The image is made when something is recorded on it.
std::string blank_tape(Disk& disk) {
    return disk.path_of(disk.unused_name("TAPE", ".CAS"));
}

} // namespace

std::string Drive::news_of(const std::string& path) const {
    return path.empty() ? "Ejected: " + without
                        : fmt::format("{} is in: {}", file_name_of(path), advice);
}

const std::vector<Drive>& drives() {
    static const std::vector<Drive> all = {
        {models::atari_800, "Disk drive", Kind::AtariDisk, &Slots::floppy, "D: is the disk folder",
         "D: now reads it", check_floppy, blank_floppy},
        {models::atari_800, "Cassette", Kind::AtariTape, &Slots::tape, "C: is TAPE.CAS on the disk",
         "C: now plays it", check_atari_tape, blank_tape},
        {models::zx81, "Cassette", Kind::Zx81Tape, &Slots::tape, "LOAD looks on the disk",
         "LOAD \"\" plays it, and so does L in Crossword", check_zx81_tape},
    };
    return all;
}

} // namespace fanfold::desk
