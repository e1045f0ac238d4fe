#pragma once

#include "engine/base/bytes.hpp"

#include <optional>
#include <vector>

// The files that hold what SAVE records, chosen by the name's extension.
namespace fanfold::zx81 {

constexpr std::size_t memory_image_size_limit = 64 * kibibyte;
constexpr std::size_t first_saved_address = 16393;
constexpr std::size_t program_address = 16509;

/// The length that an image gives itself, if it starts with a ZX81's system variables.
std::optional<std::size_t> stated_size(ByteView image);

struct TapeProgram {
    /// In the machine's codes, with the last one inverse. Empty from a file that keeps none.
    Bytes name;
    /// As a .p file holds it. It has not been checked.
    Bytes image;

    /// The name ends at its first inverse code. If there is none, all is name.
    static TapeProgram from_signal(ByteView bytes);
    Bytes signal() const { return name + image; }
};

/// A name for SAVE, from the letters and digits of any text.
Bytes tape_name(std::string_view text);

/// .p, .81, .p81, .tzx or .wav. The rest of this header takes only such names.
bool is_tape_file(std::string_view file_name);
std::size_t tape_size_limit(std::string_view file_name);
/// As in "ZX81 cassette recording".
std::string_view tape_description(std::string_view file_name);

/// At least one program. Throws Error, which does not name the file.
std::vector<TapeProgram> read_tape_file(std::string_view file_name, ByteView bytes);
Bytes write_tape_file(std::string_view file_name, const TapeProgram& program);

} // namespace fanfold::zx81
