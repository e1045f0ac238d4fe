#pragma once

#include "frontends/print/typeset/pen.hpp"

#include <functional>

// What every kind of puzzle hands to the one page design.
namespace fanfold::print::typeset {

/// A grid or a maze, which can be drawn at any size.
struct Figure {
    PageSize cells; ///< With its frame.
    /// The narrowest cell that can be used beside type of one point.
    double cell_per_point = 0;
    double largest_cell = 80; ///< In points.
    double smallest_cell = 0; ///< That a pencil can use.
    /// Those that the type must have.
    std::vector<std::string> letters;
    /// With its top left corner at the origin, and letters of `type_size` or more if they will fit.
    std::function<void(Pen& pen, double cell, double type_size)> draw;
};

/// A word, a clue, a heading over clues, or a paragraph of notes.
struct Item {
    std::string number;
    std::string text;
    bool is_heading = false;
};

struct PuzzlePage {
    Style style;
    std::string title;
    std::string kind; ///< It stands beside a title that does not begin with it.
    std::string byline;
    std::string instructions;
    Figure figure;
    std::vector<Item> items;
    bool has_clues = false;        ///< The items are sentences, which may wrap.
    bool list_is_optional = false; ///< It is not worth a second page.
    /// These two are left out if the page cannot hold them.
    bool tick_boxes = false;
    bool answer_lines = false;
    std::string closing; ///< At the foot: a hidden message, or its blanks.
    std::string note;    ///< In the footer.
    /// It goes there too, except in a book.
    std::optional<std::uint64_t> seed;
    /// What a key says besides its figure, even on a page that it shares.
    std::string legend;
    /// Each has a page of its own.
    std::vector<Figure> later_figures;
    std::uint32_t accent = book_accent;
    bool right_to_left = false;
    bool is_key = false;
    bool is_prose = false; ///< The items are paragraphs, and there may be no figure.
    int number = 0;        ///< In a book.
};

struct PuzzlePages {
    PuzzlePage puzzle;
    std::optional<PuzzlePage> key; ///< If the answers are known.
};

} // namespace fanfold::print::typeset
