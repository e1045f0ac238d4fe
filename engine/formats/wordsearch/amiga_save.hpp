#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/text_file.hpp"
#include "engine/puzzles/wordsearch/scan_order.hpp"

// The file that the Amiga's WordSearch saves: a line of five numbers, the words a line each, then
// a key byte and a puzzle byte for every cell, column by column. Its text is Latin-1.
namespace fanfold {

struct AmigaSave {
    static constexpr int smallest_side = 2;
    static constexpr int largest_side = 1000;
    static constexpr int max_words = 50;
    static constexpr int longest_word = 49;
    static constexpr int views = 8;
    static constexpr std::size_t size_limit = 8 * mebibyte;

    std::vector<std::u32string> words; ///< The rows of the list, empty ones included.
    int view = 1;                      ///< From 1.
    DirectionBits directions = 0xFF;
    Grid key;
    Grid puzzle;

    friend bool operator==(const AmigaSave&, const AmigaSave&) = default;
};

/// The format has no signature, so this goes by the line of numbers, even one that is cut short,
/// or else by a name that ends in .ws.
bool looks_like_amiga_save(const std::string& name, ByteView bytes);

/// Throws Error with the place and the cause.
AmigaSave read_amiga_save(ByteView bytes, const TextDecoder& decoder = {});
Bytes write_amiga_save(const AmigaSave& save);

/// `text` in characters that the file can hold, with near ones for those outside Latin-1; nothing
/// if one of them has no likeness there.
std::optional<std::u32string> amiga_spelling(std::string_view text);

} // namespace fanfold
