#pragma once

#include "engine/base/text_file.hpp"
#include "engine/programs/crossword/files/tape.hpp"

// Crosswords in any of their formats, chosen by the file name's extension. Every Error names the
// file.
namespace fanfold::crossword {

/// .p, .81, .p81, .tzx, .wav, .puz or .ipuz.
bool is_crossword_name(std::string_view name);
/// By its name, unless it is a tape, which may hold some other program instead.
bool holds_crossword(std::string_view name, ByteView bytes);
std::size_t size_limit_for(std::string_view name);

/// Only a tape brings a program with it, and only a tape takes one. An `encoding` is that of
/// the text in a .puz or an .ipuz.
Tape read_crossword(std::string_view name, ByteView bytes, Changes& changes,
                    const TextDecoder& decoder = {}, const std::string& encoding = "");
Bytes write_crossword(std::string_view name, const Tape& contents, Changes& changes);

/// A few lines on what the file holds, safe to send to a terminal.
std::string describe_crossword(std::string_view name, ByteView bytes,
                               const TextDecoder& decoder = {});

} // namespace fanfold::crossword
