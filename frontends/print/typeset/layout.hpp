#pragma once

#include "frontends/print/typeset/puzzle_page.hpp"

// Shares a page between a figure and its list, so that both are as large as they can be.
namespace fanfold::print::typeset {

struct PlacedItem {
    int page = 0; ///< From 0.
    Box box;      ///< Of the text, which has its number or its box to tick before it.
    Type type;
    std::optional<Box> answer_line;
};

struct Layout {
    Box figure;
    double cell = 0;
    double type_size = 0;
    double indent = 0;
    bool with_extras = false; ///< It has the sheet's boxes to tick and lines for answers.
    std::vector<PlacedItem> items;
    Block closing;
    Box closing_box; ///< On the last page.
    int pages = 1;
};

/// `room` is what the first page has under its heading, and `later_room` what any other has.
Layout lay_out(Pen& pen, const PuzzlePage& sheet, Box room, Box later_room);

/// The largest cell that lets the figure fit.
double cell_within(const Figure& figure, double width, double height);

/// At the top of `room`, and in the middle.
Box figure_at(const Figure& figure, Box room, double cell);

} // namespace fanfold::print::typeset
