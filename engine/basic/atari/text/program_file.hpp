#pragma once

#include "engine/base/text_file.hpp"

#include <vector>

// A program as a file: tokenised as SAVE writes it, in ATASCII as LIST does, or as modern text.
namespace fanfold::atari {

/// A text listing of the largest program is far smaller.
constexpr std::size_t listing_size_limit = 256 * kibibyte;

struct ProgramFile {
    Bytes saved; ///< As SAVE writes it.
    /// What the user should know about how it was read.
    std::vector<std::string> notices;
    /// If there are any, the last notice names them. They are stored as BASIC stores such lines.
    std::size_t bad_lines = 0;
    /// Whether a proofreader's letters disagree with their lines. If so, the first notice says
    /// where.
    bool has_slips = false;
};

/// Whether it starts as a tokenised program does.
bool is_saved_program(ByteView file);
/// Whether it is a listing in ATASCII.
bool is_listed_program(ByteView file);
/// Whether it is modern text, nearly all of whose lines are numbered and start with a statement's
/// name or are good Atari BASIC, in either case. Remarks alone are not enough.
bool is_text_listing(ByteView file, const TextDecoder& decoder = {});

/// Any of the three forms. Throws Error if it is damaged, of another dialect, or no program.
ProgramFile read_program(ByteView file, const TextDecoder& decoder = {},
                         std::string_view notation = "");

/// Throws Error if a tokenised program has damaged lines, or is of another dialect.
void require_revision_c(ByteView saved);

/// As LIST writes it to a file. `notices` gains one if ENTER could not read it all back.
Bytes atascii_listing(ByteView saved, std::vector<std::string>& notices);
/// A printer has no graphic characters, so each is its code in braces.
Bytes printer_listing(ByteView saved);
std::string text_listing(ByteView saved);

/// What a program asks for that this Atari lacks, a sentence each.
std::vector<std::string> unsupported_features(ByteView saved);
std::size_t line_count_of(ByteView saved);

} // namespace fanfold::atari
