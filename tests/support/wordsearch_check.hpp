#pragma once

#include <map>
#include <string>
#include <vector>

// Checks a word search from its JSON by brute force. It shares no code with the generator.
namespace fanfold::test {

struct HiddenWord {
    std::string text;
    std::u32string letters;
    int row = 0;
    int column = 0;
    std::string direction;
    std::map<std::string, std::string> others; ///< Any further fields, strings without quotes.

    /// Row and column.
    std::vector<std::pair<int, int>> cells() const;
};

struct CheckedPuzzle {
    /// Throws if a field is missing.
    explicit CheckedPuzzle(const std::string& json);

    /// The first broken guarantee, or nothing.
    std::string fault(bool fair, const std::vector<std::u32string>& avoided = {}) const;
    /// The cells that no word uses, in reading order.
    std::u32string spare_letters() const;
    std::map<std::string, int> direction_counts() const;

    std::uint64_t seed = 0;
    std::vector<std::u32string> grid;
    std::vector<HiddenWord> words;
    std::string message;
};

/// The built-in list, with its ASCII letters as capitals.
const std::vector<std::u32string>& rude_words();

} // namespace fanfold::test
