#pragma once

#include "engine/basic/zx81/core/memory_image.hpp"
#include "engine/basic/zx81/text/tokeniser.hpp"
#include "engine/devices/program_listing.hpp"

// Programs as UTF-8 text, in the notation of docs/zx81-listings.md.
namespace fanfold::zx81 {

/// Whatever the program area holds, tokenise gives the same bytes back.
std::string write_listing(const BasicProgram& program);

/// One stored statement, without its line number and NEWLINE, for showing to a person.
std::string line_text(ByteView statement);

struct TypedLine {
    /// What typing it puts in the edit line: no values after its numbers, and no NEWLINE.
    Bytes codes;
    /// Why those are only the nearest that could be typed, if they are.
    std::string misprint;
};

/// A line of pasted text in our notation, numbered or not. It does not check the syntax.
TypedLine typed_line(std::string_view text);

/// Puts pasted lines into our notation, from the one that is named or that they seem to be in.
ProgramListing::Paste in_own_notation(std::string_view text, std::string_view notation);

/// Whether text is numbered lines that mostly begin with the ZX81's commands.
bool looks_like_listing(std::string_view text);

/// What LLIST sends to the ZX Printer: rows of at most 32 codes, each ended by NEWLINE.
Bytes printer_listing(ByteView program);

} // namespace fanfold::zx81
