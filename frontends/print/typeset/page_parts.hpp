#pragma once

#include "frontends/print/typeset/puzzle_page.hpp"

// What every page has, whatever its puzzle: margins, a heading and a footer.
namespace fanfold::print::typeset {

/// For the type of headings: 1 on Letter and A4, and less on half those sheets.
double scale_of(PageSize page);
/// Of instructions and captions, and of a list that has neither room to spare nor too little.
double default_size(const Style& style);
/// Inside the margins and above the footer.
Box body_of(PageSize page);

/// The name line, the title with its number and kind, a row of sprocket holes, and the
/// instructions.
class Heading {
public:
    /// A `continued` page repeats only the title.
    Heading(Pen& pen, const PuzzlePage& sheet, PageSize page, bool continued = false);

    /// What is left of the page.
    Box room() const;
    void draw() const;

private:
    void draw_name_line() const;

    Pen& pen_;
    const PuzzlePage& sheet_;
    Box body_;
    double scale_;
    bool name_line_;
    Block kind_;
    Block title_;
    Block byline_;
    Block instructions_;
    Box title_box_;
    double rule_top_ = 0;
};

/// A puzzle's number, in white on its accent.
void draw_badge(Pen& pen, const PuzzlePage& sheet, Box box);

void draw_footer(Pen& pen, const std::string& book, const std::string& number,
                 const std::string& note, PageSize page);

/// With the figure's top left corner at the box's.
void draw_figure(Pen& pen, const Figure& figure, Box box, double type_size);

} // namespace fanfold::print::typeset
