#pragma once

#include "engine/base/text_file.hpp"
#include "engine/devices/program_listing.hpp"
#include "engine/formats/zx81/tape_file.hpp"

// A ZX81 program from any file that holds one: .p, .81, .p81, .tzx, .wav or a text listing.
namespace fanfold::zx81 {

struct ProgramFile {
    /// `image` is memory from address 16393 up to E_LINE: system variables, program, display file
    /// and variables. Its pointers are in order and within it. A listing's has a blank screen and
    /// no variables, and NXTLIN is where it starts. `name` is the file's if the tape kept none.
    TapeProgram program;
    /// What the user should know about the reading.
    std::vector<std::string> notes;
    /// Of a tape: every whole program on it, each once.
    std::vector<TapeProgram> on_tape;
    /// Of a listing: the lines that were left out.
    std::vector<ProgramListing::Line> bad_lines;
};

/// A tape is known by its extension, and a listing by .b81 or by its text.
bool is_program_file(std::string_view name, ByteView bytes, const TextDecoder& decoder = {});
std::size_t program_size_limit(std::string_view name);

/// Of several programs, the first that is whole. Any file that is not named as a tape is taken to
/// be a listing. Throws Error, naming the file.
ProgramFile open_program_file(std::string_view name, ByteView bytes,
                              const TextDecoder& decoder = {}, std::string_view notation = "");
/// The same, but a bad line is an Error too.
ProgramFile read_program_file(std::string_view name, ByteView bytes,
                              const TextDecoder& decoder = {}, std::string_view notation = "");

/// The complete programs, without duplicates. An unnamed one takes the name of the file, which an
/// Error does not give.
std::vector<TapeProgram> programs_on_tape(std::string_view name, ByteView bytes);

/// As a person would type it after LOAD.
std::string name_of(const TapeProgram& program);

/// A few lines on what the file holds, safe to send to a terminal.
std::string describe_program(std::string_view name, ByteView bytes, const TextDecoder& decoder = {},
                             std::string_view notation = "");

} // namespace fanfold::zx81
