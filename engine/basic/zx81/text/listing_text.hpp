#pragma once

#include "engine/basic/zx81/core/memory_image.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"

// Programs as UTF-8 text, in the notation of docs/zx81-listings.md.
namespace fanfold::zx81 {

/// Whatever the program area holds, tokenise gives the same bytes back.
std::string write_listing(const BasicProgram& program);

/// One stored statement, without its line number and NEWLINE, for showing to a person.
std::string line_text(ByteView statement);

/// A line of pasted text, numbered or not, as the codes that typing it puts in the edit line: with
/// no values after its numbers, and no NEWLINE. It does not check the syntax. Throws Error.
Bytes typed_line(std::string_view text);

/// Whether text is numbered lines that mostly begin with the ZX81's commands.
bool looks_like_listing(std::string_view text);

/// What LLIST sends to the ZX Printer: rows of at most 32 codes, each ended by NEWLINE.
Bytes printer_listing(ByteView program);

} // namespace fanfold::zx81
