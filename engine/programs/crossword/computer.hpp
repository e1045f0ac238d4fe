#pragma once

#include "engine/basic/zx81/run/console.hpp"
#include "engine/puzzles/crossword/crossword.hpp"
#include "engine/puzzles/crossword/references.hpp"

namespace fanfold::crossword {

/// The rows below the grid, where every question is asked.
constexpr int prompt_row = 18;
constexpr int bottom_row = 21;

/// The machine, with the subroutines that every part of the listing shares. The numbers in these
/// comments, and those that reports carry, are the listing's lines.
class Computer : public zx81::Console {
public:
    /// `lines` is kept up to date with the part of the listing that is being reproduced.
    Computer(Host& host, bool strict, std::optional<ProgramListing::Range>& lines);

    /// The port is about to do what these lines do. A paused listing holds it here.
    void reach(int first, int last);

    bool strict() const { return strict_; }
    /// Where the original stops with a report. By default the program goes on.
    void stop_if_strict(zx81::Report::Code code, int line) const;
    /// A reference is the one text that can be too long for the screen.
    void print_reference(int row, std::string_view reference, int line);

    /// 10-40. BREAK is reported at `line`.
    char32_t key(int line = 30);
    /// Waits for one of `keys`, or for a click where the screen offers one.
    char32_t choose(std::u32string_view keys, int line = 30);

    /// A click on a square gives its line, unless that has been chosen, and its column.
    void offer_squares(int side, bool with_line);

    /// The frame, with letters above it and numbers beside it.
    void draw_diagram(int side);
    void draw_square(const Squares& grid, Point at);
    void draw_row(const Squares& grid, int row);
    void clear_prompts();

private:
    Host& host_;
    bool strict_;
    std::optional<ProgramListing::Range>& lines_;
};

/// With spaces, as a string array keeps its rows and as a prompt wipes the one before it.
std::string padded(std::string_view text, std::size_t length);

} // namespace fanfold::crossword
