#pragma once

#include "engine/base/bytes.hpp"

#include <vector>

// The one reader of word lists. Each program applies its own rules to what it returns.
namespace fanfold {

constexpr std::size_t word_list_size_limit = 4 * mebibyte;
constexpr std::size_t word_list_entry_limit = 100'000;
constexpr std::size_t word_list_cell_limit = 1000;

struct WordEntry {
    std::string text; ///< Composed UTF-8, trimmed, with no list number, bullet or control.
    std::string clue;
    int line = 0;
};

struct WordList {
    std::vector<WordEntry> entries;
    /// What was passed over or interpreted, for the user to see. Never more than 20.
    std::vector<std::string> notices;
};

/// What a comma or semicolon means in a file that neither has a header row nor is named .csv.
enum class Commas {
    AreText,  ///< One entry a line: the period programs have their own rules for commas.
    Separate, ///< Between words on a single line; between word and clue on several.
};

/// Whether it ends in .csv or .tsv.
bool is_spreadsheet_name(std::string_view name);

/// `name` is for messages and its extension. Throws Error, naming it, if there is no word.
WordList read_word_list(std::string_view name, ByteView bytes, Commas commas);

} // namespace fanfold
