#include "engine/base/text.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"

#include <algorithm>
#include <numbers>

namespace fanfold::print::typeset {
namespace {

using crossword::Crossword;
using crossword::Way;

/// Notes flow in pieces no longer than this, so that none is taller than a column.
constexpr int longest_paragraph = 400;

constexpr double smallest_square = 14; ///< In points, or 5 mm.
// As parts of a square.
constexpr double inner_rule = 0.02;
constexpr double outer_rule = 0.05;
constexpr double bar_rule = 0.1;

constexpr std::uint32_t block_ink = 0x161B2B;
/// Where unused squares are white, those to fill in must stand out from them.
constexpr std::uint32_t square_tint = 0xE8EDF8;

std::string on_one_line(std::string_view text) {
    return replace_all(join(split_lines(text), " "), {{"\t", " "}});
}

/// Draws a grid, mirrored if its answers run leftwards.
class GridPainter {
public:
    GridPainter(Pen& pen, const Crossword& puzzle, Unused unused, bool leftwards, double side)
        : pen_(pen), puzzle_(puzzle), unused_(unused), leftwards_(leftwards), side_(side) {}

    void paint(bool solved, double type_size) {
        const std::vector<Point> places = places_in(puzzle_.grid.size());
        add_runs(
            {1, 0}, [&](Point at) { return unused_ == Unused::White && is_white(at); },
            [&](Point at, Point end) {
                add_box(at, end + Point{0, 1});
            });
        pen_.ink(square_tint);
        cairo_fill(pen_.canvas());
        // As one shape, whose rules a viewer does not round to different widths.
        add_rules({1, 0});
        add_rules({0, 1});
        for (const Point at : places) {
            if (!is_white(at) && (is_drawn(at) || is_hole(at))) {
                add_box(at, at + Point{1, 1});
            }
        }
        pen_.ink(block_ink);
        cairo_fill(pen_.canvas());
        const Matrix<int> numbers = puzzle_.numbers();
        for (const Point at : places) {
            pen_.ink(block_ink);
            if (puzzle_.grid[at].circled) {
                draw_circle(box_of(at));
            }
            if (numbers[at] != 0) {
                write_number(box_of(at), numbers[at], solved ? 0 : type_size);
            }
            if (solved && !puzzle_.grid[at].answer.empty()) {
                write_answer(box_of(at), puzzle_.grid[at].answer);
            }
        }
    }

private:
    bool is_white(Point at) const {
        return puzzle_.grid.contains(at) && puzzle_.grid[at].is_white();
    }

    bool is_drawn(Point at) const {
        return is_white(at) || (unused_ == Unused::Black && puzzle_.grid.contains(at) &&
                                puzzle_.grid[at].kind == crossword::Square::Kind::Black);
    }

    /// On a photocopy, a lone unused square among the others would look like one to fill in.
    bool is_hole(Point at) const {
        return std::ranges::all_of(maze::steps, [&](Point step) { return is_white(at + step); });
    }

    Box box_of(Point at) const {
        const int column = leftwards_ ? puzzle_.grid.width() - 1 - at.x : at.x;
        return {(column + outer_rule / 2) * side_, (at.y + outer_rule / 2) * side_, side_, side_};
    }

    /// Between the top left corners of two squares, and reaching `margin` of a square past them.
    void add_box(Point from, Point to, double margin = 0) {
        const int column = leftwards_ ? puzzle_.grid.width() - to.x : from.x;
        const double inset = outer_rule / 2 - margin;
        cairo_rectangle(pen_.canvas(), (column + inset) * side_, (from.y + inset) * side_,
                        (to.x - from.x + 2 * margin) * side_, (to.y - from.y + 2 * margin) * side_);
    }

    /// Calls `add` for each run of squares that `value` finds alike and not zero. A shape for
    /// each square would make a PDF a third larger.
    void add_runs(Point step, const auto& value, const auto& add) {
        for (const Point at : places_in({puzzle_.grid.width() + 1, puzzle_.grid.height() + 1})) {
            if (const auto kind = value(at); kind != 0 && value(at - step) != kind) {
                Point end = at + step;
                while (value(end) == kind) {
                    end = end + step;
                }
                add(at, end);
            }
        }
    }

    void add_rules(Point step) {
        const auto weight = [&](Point at) {
            const bool has_neighbour = is_drawn(at - Point{step.y, step.x});
            if (!is_drawn(at)) {
                return has_neighbour ? outer_rule : 0;
            }
            const crossword::Square& square = puzzle_.grid[at];
            const bool is_barred = step.x != 0 ? square.bar_above : square.bar_left;
            return is_barred ? bar_rule : has_neighbour ? inner_rule : outer_rule;
        };
        add_runs(step, weight, [&](Point at, Point end) { add_box(at, end, weight(at) / 2); });
    }

    void draw_circle(Box box) {
        cairo_set_line_width(pen_.canvas(), side_ * inner_rule * 0.7);
        cairo_arc(pen_.canvas(), box.x + side_ / 2, box.y + side_ / 2, side_ * 0.49, 0,
                  2 * std::numbers::pi);
        cairo_stroke(pen_.canvas());
    }

    /// It grows with the clues' type, as far as leaves room for a letter.
    void write_number(Box box, int number, double type_size) {
        const Type type{.size = std::clamp(type_size * 0.66, side_ * 0.21, side_ * 0.36)};
        const std::string text = std::to_string(number);
        const double inset = side_ * 0.07 + pen_.measure(text, type).width / 2;
        pen_.centre(text, type, leftwards_ ? box.right() - inset : box.x + inset,
                    box.y + side_ * 0.08 + type.size * 0.37);
    }

    void write_answer(Box box, const std::string& answer) {
        const double widest = side_ * 0.85;
        Type type{.size = side_ * 0.56, .marks_zero = true};
        type.size *= widest / std::max(widest, pen_.measure(answer, type).width);
        pen_.ink(crossword_accent);
        pen_.centre(answer, type, box.x + side_ / 2, box.y + side_ * 0.57);
    }

    Pen& pen_;
    const Crossword& puzzle_;
    Unused unused_;
    bool leftwards_;
    double side_;
};

/// The clues, or else their answers.
std::vector<Item> entry_items(const Crossword& puzzle, const Language& language, bool answers) {
    std::vector<Item> items;
    for (const Way way : crossword::ways) {
        if (puzzle.count(way) > 0) {
            items.push_back({"", language.say(way == Way::Across ? "across" : "down"), true});
        }
        for (const crossword::Entry& entry : puzzle.entries) {
            if (entry.way == way) {
                items.push_back({std::to_string(entry.number),
                                 answers ? puzzle.answer_of(entry)
                                         : with_count_joined(on_one_line(entry.full_clue()))});
            }
        }
    }
    return items;
}

void add_notes(std::vector<Item>& items, const std::string& notes, const Language& language) {
    if (!trim(notes).empty()) {
        items.push_back({"", language.say("notes"), true});
    }
    for (const std::string& line : split_lines(trim(notes))) {
        for (const std::string& paragraph : wrap(on_one_line(line), longest_paragraph)) {
            items.push_back({"", paragraph});
        }
    }
}

bool runs_leftwards(const Crossword& puzzle) {
    const auto count = std::ranges::count_if(puzzle.entries, [&](const crossword::Entry& entry) {
        return maker::is_right_to_left(puzzle.answer_of(entry));
    });
    return 2 * count > std::ssize(puzzle.entries);
}

} // namespace

Unused default_unused(const Crossword& puzzle) {
    // A newspaper's lattice is at most about a third black.
    constexpr double max_black = 0.4;
    const auto black = std::ranges::count(puzzle.grid.values(), crossword::Square::Kind::Black,
                                          &crossword::Square::kind);
    return static_cast<double>(black) > max_black * puzzle.grid.size().area() ? Unused::White
                                                                              : Unused::Black;
}

PuzzlePages crossword_sheets(const Crossword& puzzle, Unused unused, const Style& style) {
    const Language& language = style.language;
    const bool leftwards = runs_leftwards(puzzle);
    const auto figure = [&, kept = std::make_shared<const Crossword>(puzzle)](bool solved) {
        // A square to write in needs more room than a printed letter does, but not in proportion.
        return Figure{
            .cells = {puzzle.grid.width() + outer_rule, puzzle.grid.height() + outer_rule},
            .cell_per_point = style.is_large() ? 1.3 : 1.9,
            .smallest_cell = smallest_square,
            .draw = [kept, unused, leftwards, solved](Pen& pen, double cell, double size) {
                GridPainter(pen, *kept, unused, leftwards, cell).paint(solved, size);
            }};
    };
    PuzzlePage sheet{.style = style,
                     .title = std::string(trim(on_one_line(puzzle.title))),
                     .kind = language.say("crossword"),
                     .accent = crossword_accent,
                     .right_to_left = leftwards || language.right_to_left()};
    sheet.title = sheet.title.empty() ? sheet.kind : sheet.title;
    PuzzlePage key = sheet;

    std::vector<std::string> credits = {on_one_line(puzzle.author), on_one_line(puzzle.copyright)};
    std::erase(credits, "");
    sheet.byline = join(credits, "  ·  ");
    // A setter's own puzzle may have other rules.
    sheet.instructions = puzzle.has_rebus() || !credits.empty() ? "" : language.say("solve-clues");
    sheet.figure = figure(false);
    sheet.items = entry_items(puzzle, language, false);
    add_notes(sheet.items, puzzle.notes, language);
    sheet.has_clues = true;
    if (!puzzle.has_solution()) {
        return {std::move(sheet)};
    }
    key.is_key = true;
    key.list_is_optional = true;
    key.figure = figure(true);
    key.items = entry_items(puzzle, language, true);
    return {std::move(sheet), std::move(key)};
}

} // namespace fanfold::print::typeset
