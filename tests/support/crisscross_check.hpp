#pragma once

#include <string>
#include <vector>

// Checks a criss-cross from its letters alone. It shares no code with the maker.
namespace fanfold::test {

struct CrissCross {
    /// From rows of cells in the "solution" of an ipuz file, where "#" is unused.
    static CrissCross from_ipuz(const std::string& json);
    /// From one character a cell, where "." is unused.
    static CrissCross from_rows(const std::vector<std::string>& lines);

    int width() const { return static_cast<int>(rows.at(0).size()); }
    int height() const { return static_cast<int>(rows.size()); }
    /// Every run of two or more letters, across and then down.
    std::vector<std::string> runs() const;
    int crossings() const;
    /// The groups of letters that touch.
    int islands() const;
    /// Nothing, if the runs are just those words and all in one piece.
    std::string fault(std::vector<std::string> words) const;

    std::vector<std::vector<std::string>> rows; ///< An unused cell is empty.
};

} // namespace fanfold::test
