#pragma once

#include "frontends/print/typeset/puzzle_page.hpp"

namespace fanfold::print::typeset {

struct ContentsLine {
    const PuzzlePage* sheet = nullptr;
    int page = 0;
};

/// With the line for the answers.
constexpr std::size_t max_contents = 18;

struct Cover {
    std::string title;
    std::string subtitle;
    Figure logo;                        ///< There may be none.
    std::vector<ContentsLine> contents; ///< They are left out if there are too many to show.
};

/// A sheet of green-bar fanfold, with the title, a few of the puzzles and the contents on it.
void draw_cover(Pen& pen, const Cover& cover, const Style& style);

} // namespace fanfold::print::typeset
