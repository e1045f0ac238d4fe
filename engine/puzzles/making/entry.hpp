#pragma once

#include <string>

namespace fanfold::maker {

/// The different letters in one list.
constexpr int alphabet_limit = 2000;

/// One item of a list that a puzzle is made from.
struct Entry {
    std::string text; ///< As listed, with its spaces and punctuation.
    std::string clue;
    bool bonus = false; ///< Hidden in the grid, but not listed.
    std::string place;  ///< Where it came from, for messages: "animals.txt: line 3".
};

} // namespace fanfold::maker
