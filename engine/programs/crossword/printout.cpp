#include "engine/programs/crossword/printout.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/programs/crossword/computer.hpp"
#include "engine/programs/margins.hpp"
#include "engine/programs/printing.hpp"

#include <fmt/core.h>

#include <functional>
#include <utility>

namespace fanfold::crossword {
namespace {

using Lines = std::vector<std::string>;

/// A square's width in characters, with one of its rules. The least has room for a number.
constexpr int narrowest_square = 3;
constexpr int widest_square = 5;
/// In columns of the paper.
constexpr int min_for_two_lists = 72;

/// `pieces` are the left end, a crossing and the right end.
std::string rule(std::u32string_view pieces, int side, int square_width) {
    std::u32string line;
    for (int column = 0; column < side; ++column) {
        line += pieces[column == 0 ? 0 : 1] + std::u32string(square_width - 1, U'─');
    }
    return to_utf8(line + pieces[2]);
}

/// `inside` gives the text of a white square's first or second line.
Lines grid_lines(const Squares& grid, int square_width,
                 const std::function<std::string(Point, bool)>& inside) {
    const int side = grid.width();
    const int room = square_width - 1;
    Lines lines;
    for (int row = 0; row < side; ++row) {
        lines.push_back(rule(row == 0 ? U"┌┬┐" : U"├┼┤", side, square_width));
        for (int line = 0; line < (square_width == widest_square ? 2 : 1); ++line) {
            std::string text = "│";
            for (int column = 0; column < side; ++column) {
                const Point at{column, row};
                text += grid[at].is_white() ? padded(inside(at, line == 0), room)
                                            : to_utf8(std::u32string(room, U'█'));
                text += "│";
            }
            lines.push_back(text);
        }
    }
    lines.push_back(rule(U"└┴┘", side, square_width));
    return lines;
}

Lines clue_lines(const Crossword& puzzle, Way way, int width) {
    Lines lines = {ascii_upper(name_of(way)), ""};
    for (const Entry& entry : puzzle.entries) {
        if (entry.way == way) {
            std::string margin = std::to_string(entry.number);
            const std::string clue = entry.full_clue();
            for (const std::string& line : wrap(trim(clue).empty() ? "-" : clue, width - 4)) {
                lines.push_back(fmt::format("{:>2}  {}", std::exchange(margin, ""), line));
            }
        }
    }
    return lines;
}

/// Side by side on wide paper, and one list after the other on narrow.
Lines all_clue_lines(const Crossword& puzzle, int columns) {
    const bool wide = columns >= min_for_two_lists;
    const int width = wide ? columns / 2 - 2 : columns;
    Lines lines = clue_lines(puzzle, Way::Across, width);
    const Lines down = clue_lines(puzzle, Way::Down, width);
    const std::size_t first = wide ? 0 : lines.size() + 1;
    lines.resize(std::max(lines.size(), first + down.size()));
    for (std::size_t index = 0; index < down.size(); ++index) {
        std::string& line = lines[first + index];
        line = padded(line, wide ? columns / 2 : 0) + down[index];
    }
    return lines;
}

void print_block(Margins& page, Lines lines) {
    lines.emplace_back();
    page.print(lines);
}

void print_centred(Margins& page, Lines lines) {
    for (std::string& line : lines) {
        line = trim_right(fmt::format("{:^{}}", line, page.columns()));
    }
    print_block(page, std::move(lines));
}

void print_grid_page(Printer& printer, Margins& page, const std::string& heading,
                     const Squares& grid, const std::function<std::string(Point, bool)>& inside) {
    feed_to_top_of_form(printer);
    if (printer.setup().stock == Stock::Roll) {
        print_block(page, {""});
    }
    print_centred(page, wrap(heading, page.columns()));
    const int fitting = (page.columns() - 1) / grid.width();
    const bool squeezed = fitting < narrowest_square;
    printer.send(squeezed ? condensed_code(printer.setup(), true) : "");
    // Tall squares would push a large grid's clues over the fold.
    const int widest = grid.width() <= 11 ? widest_square : widest_square - 1;
    print_centred(page, grid_lines(grid, std::clamp(fitting, narrowest_square, widest), inside));
    printer.send(squeezed ? condensed_code(printer.setup(), false) : "");
}

} // namespace

void print_puzzle(Printer& printer, const Crossword& puzzle) {
    const Matrix<int> numbers = puzzle.numbers();
    Margins page(printer);
    print_grid_page(printer, page, puzzle.title, puzzle.grid, [&](Point at, bool first_line) {
        return first_line && numbers[at] != 0 ? std::to_string(numbers[at]) : "";
    });
    print_block(page, all_clue_lines(puzzle, page.columns()));
    print_grid_page(
        printer, page, puzzle.title.empty() ? "SOLUTION" : "SOLUTION: " + puzzle.title, puzzle.grid,
        [&](Point at, bool first_line) { return first_line ? ' ' + puzzle.grid[at].answer : ""; });
    feed_to_top_of_form(printer);
}

} // namespace fanfold::crossword
