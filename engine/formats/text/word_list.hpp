#pragma once

#include "engine/base/text_file.hpp"

#include <span>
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
    /// These quote whatever is neither word, clue nor decoration, and name the option that helps.
    std::vector<std::string> notices;
    /// The gist of the gravest notices, for a period program's own screen. Recordings hold these
    /// words, so they cannot change.
    std::vector<std::string> remarks;
    /// Whether the user has said that each line is one entry.
    bool lines_are_whole = false;
    /// Whether the user has said that a number which may be part of a word is so.
    bool keeps_numbers = false;

    void remark(const std::string& gist, std::string_view rest) {
        remarks.push_back(gist);
        notices.push_back(gist + std::string(rest));
    }
};

/// What a comma or semicolon means in a file that neither has a header row nor is named .csv.
enum class Commas {
    AreText,  ///< One entry a line: the period programs have their own rules for commas.
    Separate, ///< Between words on a single line; between word and clue on several.
};

/// How to read a list. What the user has left empty, the rules decide.
struct ListOptions {
    static constexpr std::size_t every_column = SIZE_MAX;

    TextDecoder decoder;
    Commas commas = Commas::AreText;
    std::string encoding;
    std::optional<bool> header;
    std::optional<std::string> separator;   ///< Empty for none.
    std::optional<std::size_t> word_column; ///< From 0, or `every_column`.
    std::optional<std::size_t> clue_column;
};

/// The one encoding that a decoder need not know.
constexpr std::string_view atascii_encoding = "atascii";

/// The separator that a name such as "tab" or "none" stands for; or else `name` itself.
std::string separator_named(std::string_view name);

/// `name` is for messages and its extension. Throws Error, naming it, if there is no word.
WordList read_word_list(std::string_view name, ByteView bytes, const ListOptions& options);

/// The first twenty, the last of them saying how many more there are.
std::vector<std::string> first_notices(std::vector<std::string> notices);

} // namespace fanfold
