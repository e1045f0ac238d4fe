#pragma once

#include "frontends/print/typeset/puzzle_page.hpp"

namespace fanfold::print::typeset {

/// A page of text: any picture, and then its paragraphs a line at a time.
struct Prose {
    struct Line {
        int page; ///< From 0.
        Box box;
        std::string text;
    };

    /// `room` is what the first page has under its heading, and `later_room` what any other has.
    Prose(Pen& pen, const PuzzlePage& sheet, Box room, Box later_room);

    Type type;
    Box figure;
    std::vector<Line> lines;
    int pages = 1;
};

} // namespace fanfold::print::typeset
