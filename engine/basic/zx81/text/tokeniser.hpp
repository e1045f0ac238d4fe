#pragma once

#include "engine/basic/zx81/core/memory_image.hpp"

// A text listing to a program area.
namespace fanfold::zx81 {

constexpr std::size_t listing_size_limit = mebibyte;
constexpr int last_line_number = 9999;
/// Followed by a number, this line of a listing says where the program starts.
constexpr std::string_view start_directive = "#!basic-start=";

/// The program starts at its first line unless the listing names another. Throws Error, naming the
/// line and the column.
BasicProgram tokenise(std::string_view listing);

} // namespace fanfold::zx81
