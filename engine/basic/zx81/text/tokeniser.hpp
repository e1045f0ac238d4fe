#pragma once

#include "engine/basic/zx81/core/memory_image.hpp"
#include "engine/devices/program_listing.hpp"

#include <span>

// A text listing to a program area.
namespace fanfold::zx81 {

constexpr std::size_t listing_size_limit = mebibyte;
constexpr int last_line_number = 9999;
/// Followed by a number, this line of a listing says where the program starts.
constexpr std::string_view start_directive = "#!basic-start=";

struct Listing {
    /// Without its bad lines. It starts at its first line, unless the listing names another.
    BasicProgram program;
    /// Each names its line and column. One that has no usable line number has 0.
    std::vector<ProgramListing::Line> bad_lines;
    std::vector<std::string> notices;
};

/// Throws Error only if it is past a limit, or has lost its line breaks.
Listing read_listing(std::string_view text, std::string_view notation = "");

/// Every mistake, a row each.
std::string mistakes_in(std::span<const ProgramListing::Line> bad_lines);

/// For text in our own notation. Throws Error if it has any mistake.
BasicProgram tokenise(std::string_view listing);

} // namespace fanfold::zx81
