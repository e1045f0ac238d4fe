#include "frontends/print/typeset/page_parts.hpp"
#include "frontends/print/typeset/puzzle_sheets.hpp"

#include <algorithm>
#include <cmath>

namespace fanfold::print::typeset {
namespace {

constexpr double largest_maze_square = 48; ///< In points.

/// A corridor of about 2 mm.
constexpr double smallest_maze_square = 3.2;
// As parts of a square. A corridor is two squares from wall to wall.
constexpr double wall_weight = 0.26;
constexpr double route_weight = 0.62;

constexpr std::uint32_t wall_ink = 0x26201D;
constexpr std::uint32_t route_ink = 0xE8703A;

/// The height of the arrows and words above and below a maze, in squares.
double sign_height(Size size) {
    constexpr double part_of_side = 0.042;
    return std::max(1.0, std::max(size.width, size.height) * part_of_side);
}

/// Walls run from centre to centre, so all are even, and a pencil has more room than whole squares
/// would leave it.
void draw_walls(Pen& pen, const Matrix<maze::Square>& squares, PageSize cell) {
    cairo_t* canvas = pen.canvas();
    const auto is_wall = [&](Point at) {
        return squares.contains(at) && squares[at] == maze::Square::Wall;
    };
    // Filled shapes, since a viewer would round strokes to different widths.
    const double weight = cell.height * wall_weight;
    const auto add_wall = [&](Point from, Point span) {
        const PageSize reach{span.x * cell.width, span.y * cell.height};
        cairo_save(canvas);
        cairo_translate(canvas, from.x * cell.width, from.y * cell.height);
        cairo_rotate(canvas, std::atan2(reach.height, reach.width));
        rounded_rectangle(
            canvas,
            {-weight / 2, -weight / 2, std::hypot(reach.width, reach.height) + weight, weight},
            weight / 2);
        cairo_restore(canvas);
    };
    for (const Point at : places_in(squares.size())) {
        if (!is_wall(at)) {
            continue;
        }
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            int length = 0;
            while (!is_wall(at - step) && is_wall(at + step * (length + 1))) {
                ++length;
            }
            const Point aside{step.y, step.x};
            if (length > 0 || !(is_wall(at - step) || is_wall(at - aside) || is_wall(at + aside))) {
                add_wall(at, step * length);
            }
        }
        const bool below = is_wall(at + Point{0, 1});
        if (below && is_wall(at + Point{1, 0}) && is_wall(at + Point{1, 1})) {
            cairo_rectangle(canvas, at.x * cell.width, at.y * cell.height, cell.width, cell.height);
        }
        // Nobody can slip between two walls that touch at a corner.
        for (const int across : {-1, 1}) {
            if (is_wall(at + Point{across, 1}) && !is_wall(at + Point{across, 0}) && !below) {
                add_wall(at, {across, 1});
            }
        }
    }
    pen.ink(wall_ink);
    cairo_fill(canvas);
}

void draw_route(Pen& pen, const maze::Route& route, PageSize cell) {
    for (const Point at : route) {
        cairo_line_to(pen.canvas(), at.x * cell.width, at.y * cell.height);
    }
    pen.ink(route_ink);
    cairo_set_line_width(pen.canvas(), cell.height * route_weight);
    cairo_stroke(pen.canvas());
}

/// Points down. `y` is its middle.
void draw_arrow(Pen& pen, double x, double y, double height) {
    cairo_move_to(pen.canvas(), x - height * 0.3, y - height * 0.25);
    cairo_line_to(pen.canvas(), x + height * 0.3, y - height * 0.25);
    cairo_line_to(pen.canvas(), x, y + height * 0.27);
    cairo_fill(pen.canvas());
}

/// An arrow at each gap in the row, and the word beside them.
void draw_signs(Pen& pen, const maze::PaperMaze& maze, int row, const std::string& word,
                PageSize cell) {
    const double height = sign_height(maze.squares.size()) * cell.height;
    const double y = row * cell.height + (row == 0 ? -height : height) * 0.55;
    const int width = maze.squares.width();
    int first = width;
    int last = 0;
    pen.ink(maze_accent);
    for (int x = 0; x < width; ++x) {
        if (maze.squares[{x, row}] == maze::Square::Floor) {
            draw_arrow(pen, x * cell.width, y, height);
            first = std::min(first, x);
            last = x;
        }
    }
    const Type type{.size = height * 0.52, .bold = true, .display = true};
    const double reach = height / 2 + pen.measure(word, type).width / 2;
    pen.centre(word, type,
               first + last < width ? last * cell.width + reach : first * cell.width - reach, y);
}

Figure maze_figure(const std::shared_ptr<const maze::PaperMaze>& maze, const Style& style,
                   bool solved) {
    constexpr double heading_share = 0.12;
    constexpr double max_stretch = 3;
    const Language& language = style.language;
    const Size size = maze->squares.size();
    const double signs = sign_height(size);
    const double height = size.height - 1 + 2 * signs;
    const Box body = body_of(style.paper);
    const double filling = body.width / (body.height * (1 - heading_share)) * height / size.width;
    const double stretch = maze->is_stretched ? std::clamp(filling, 1.0, max_stretch) : 1;
    return {.cells = {(size.width - 1) * stretch + wall_weight, height},
            .largest_cell = largest_maze_square,
            .smallest_cell = smallest_maze_square,
            .draw = [=](Pen& pen, double side, double) {
                const PageSize cell{side * stretch, side};
                cairo_translate(pen.canvas(), wall_weight / 2 * side, signs * side);
                cairo_set_line_cap(pen.canvas(), CAIRO_LINE_CAP_ROUND);
                cairo_set_line_join(pen.canvas(), CAIRO_LINE_JOIN_ROUND);
                draw_walls(pen, maze->squares, cell);
                if (solved) {
                    draw_route(pen, maze->route, cell);
                }
                draw_signs(pen, *maze, 0, language.say("start"), cell);
                draw_signs(pen, *maze, size.height - 1, language.say("finish"), cell);
            }};
}

} // namespace

PuzzlePages maze_sheets(const maze::PaperMaze& maze, const Style& style) {
    const Language& language = style.language;
    const auto kept = std::make_shared<const maze::PaperMaze>(maze);
    PuzzlePage sheet{.style = style,
                     .title = language.say("maze"),
                     .kind = language.say("maze"),
                     .instructions = language.say("find-way"),
                     .figure = maze_figure(kept, style, false),
                     .accent = maze_accent,
                     .right_to_left = language.right_to_left()};
    PuzzlePage key = sheet;
    key.is_key = true;
    key.instructions = language.say("shortest-route", maze.moves);
    key.figure = maze_figure(kept, style, true);
    return {std::move(sheet), std::move(key)};
}

} // namespace fanfold::print::typeset
