#pragma once

#include "engine/basic/zx81/core/variables.hpp"
#include "engine/formats/zx81/tape_file.hpp"

#include <optional>

// The .p file: what a ZX81's SAVE records, which is its memory from address 16393.
namespace fanfold::zx81 {

/// The largest image that leaves a 16K machine room for its stacks and a few more variables.
constexpr std::size_t largest_runnable_image = 16 * kibibyte - 600;
/// With the system variables and a screen, more would pass the last address.
constexpr std::size_t largest_program = 47 * kibibyte;

struct BasicProgram {
    Bytes lines;
    /// The offset of the line that runs after LOAD, if one does.
    std::optional<std::size_t> start;

    friend bool operator==(const BasicProgram&, const BasicProgram&) = default;
};

struct MemoryImage {
    BasicProgram program;
    Variables variables;
};

/// These throw Error unless the image is whole. Only the last minds what the variables hold.
BasicProgram program_in(ByteView bytes);
/// The address that LOAD goes on from, if a line has been hidden outside the program.
std::optional<std::size_t> hidden_start(ByteView bytes);
bool has_variables(ByteView bytes);
MemoryImage read_memory_image(ByteView bytes);
Bytes write_memory_image(const MemoryImage& image);

} // namespace fanfold::zx81
