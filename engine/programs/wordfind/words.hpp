#pragma once

#include "engine/base/bytes.hpp"
#include "engine/formats/text/word_list.hpp"
#include "engine/programs/session.hpp"

#include <span>
#include <vector>

// What may be a word, and which of a file's words go into the puzzle.
namespace fanfold::wordfind {

using Words = std::vector<std::string>;

/// The mark of an empty cell, which is why no word may hold one.
constexpr char asterisk = '*';

constexpr bool is_printable(char32_t c) {
    return c >= ' ' && c <= '~';
}
constexpr bool can_be_hidden(char32_t c) {
    return is_printable(c) && c != asterisk;
}

struct WordFile {
    Words entries;
    std::vector<std::string> notices;
};

/// An Atari file is taken as it stands; any other is tidied as every word list is.
WordFile read_word_file(Host& host, std::string_view name, ByteView bytes,
                        const ListOptions& options);

/// The words to hide, in ASCII, and what became of the others.
struct Selection {
    Words words;
    Words unusable;
    Words cut; ///< As they were before cutting.
    Words past_limit;
};

Selection select_words(std::span<const std::string> entries, std::size_t longest, std::size_t max);

/// `letters`, and each character of the words that is neither among them nor a capital.
std::u32string with_special_characters(std::u32string letters, const Words& words);

} // namespace fanfold::wordfind
