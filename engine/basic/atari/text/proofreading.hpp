#pragma once

#include "engine/base/bytes.hpp"

#include <array>
#include <map>
#include <vector>

// The two letters that magazines printed before each line, so that readers could check their
// typing. roms_notes/atari.md has the sums.
namespace fanfold::atari {

struct Proofreader {
    std::string_view key; ///< For --proof.
    std::string_view title;
    /// `line` is as LIST shows it, without its end.
    std::string (*letters_of)(ByteView line);
};

const std::array<Proofreader, 2>& proofreaders();

/// If most rows start with such letters, takes them off, and returns them by line number.
std::map<int, std::string> take_printed_letters(std::vector<Bytes>& rows);

struct Verdict {
    std::string words;
    bool found_slips = false;
};

/// Holds a program against the letters that were printed with it.
Verdict proofread(ByteView saved, const std::map<int, std::string>& printed);

/// As text, with the letters before each line.
std::string proof_listing(ByteView saved, const Proofreader& reader);

} // namespace fanfold::atari
