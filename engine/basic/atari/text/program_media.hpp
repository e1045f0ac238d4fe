#pragma once

#include "engine/basic/atari/text/program_file.hpp"
#include "engine/formats/atari/atr_image.hpp"

// Programs inside images of disks and tapes.
namespace fanfold::atari {

/// The largest image.
constexpr std::size_t program_size_limit = mebibyte;

bool is_tape_image(ByteView file);

/// The files that are tokenised programs or ATASCII listings. Throws Fault for a damaged disk.
std::vector<std::string> programs_on_disk(ByteView image);

/// Whether the file is in one of the Atari's own forms, loose or in an image. Text could be
/// anyone's.
bool is_atari_program(ByteView file);

/// A loose program, the first file on a tape, or the only program on a disk. Throws Error.
ProgramFile read_program_in(ByteView file, const TextDecoder& decoder = {},
                            std::string_view notation = "");

} // namespace fanfold::atari
