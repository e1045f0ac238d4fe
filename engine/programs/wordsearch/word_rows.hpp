#pragma once

#include "engine/formats/text/word_list.hpp"
#include "engine/formats/wordsearch/amiga_save.hpp"
#include "engine/programs/session.hpp"

namespace fanfold::wordsearch {

/// The fifty rows of the word list, and what the Wordlist menu does to them.
class WordRows {
public:
    static constexpr int count = AmigaSave::max_words;

    WordRows() = default;
    /// There are at most `count` words.
    explicit WordRows(std::span<const std::u32string> words);

    std::u32string& operator[](int row) { return rows_[row]; }
    const std::u32string& operator[](int row) const { return rows_[row]; }
    /// From the top to the last row with a word, empty ones included.
    std::vector<std::u32string> used() const;

    /// Pushes the last row off the end.
    void insert(int row);
    void remove(int row);
    void close_gaps();
    /// Only a to z change.
    void uppercase();
    /// By character code, with empty rows last.
    void sort();

    friend bool operator==(const WordRows&, const WordRows&) = default;

private:
    std::array<std::u32string, count> rows_;
};

/// A plain word list as rows. What was left out or interpreted is added to `notices`.
/// Throws Error, naming the file and line, for a word that no row can hold.
WordRows read_word_rows(Host& host, std::string_view name, ByteView bytes,
                        const ListOptions& options, std::vector<std::string>& notices);

} // namespace fanfold::wordsearch
