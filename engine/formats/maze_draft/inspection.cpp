#include "engine/formats/maze_draft/inspection.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/formats/maze/maze_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace fanfold::maze {
namespace {

constexpr Point far_corner{maze_size.width - 1, maze_size.height - 1};

Fault fault_in_square(Point at, std::string_view rule) {
    return {at, fmt::format("Row {}, column {}: {}", at.y + 1, at.x + 1, rule)};
}

void inspect_row(const Draft& draft, int y, Inspection& inspection) {
    const auto width = static_cast<int>(draft.rows[y].squares.size());
    for (Point at{0, y}; at.x < std::min(width, maze_size.width); ++at.x) {
        if (const char32_t mark = draft.at(at); mark == floor_mark) {
            inspection.maze.squares[at] = Square::Floor;
            if (y == 0 || y == far_corner.y) {
                inspection.faults.push_back(fault_in_square(at, "this row must be solid wall"));
            }
        } else if (mark != wall_mark) {
            inspection.faults.push_back(fault_in_square(
                at, fmt::format("{} is neither wall nor floor", printable(to_utf8(mark)))));
        }
    }
    if (width == maze_size.width) {
        return;
    }
    const std::string squares = counted(std::abs(width - maze_size.width), "square");
    const std::string trouble = width == 0 ? "is missing"
                                : width < maze_size.width
                                    ? "lacks " + squares + ". + adds one"
                                    : "has " + squares + " too many. - cuts one";
    inspection.faults.push_back(
        {{std::min(width, far_corner.x), y}, fmt::format("Row {} {}", y + 1, trouble), false});
}

void inspect_gaps(const Draft& draft, Inspection& inspection) {
    const std::vector<Point> entrances = gaps_in_column(inspection.maze, far_corner.x);
    const int middle = maze_size.height / 2;
    // A short row's entrance may only be out of place.
    const bool has_right_wall = std::ranges::all_of(draft.rows, [](const Draft::Row& row) {
        return std::ssize(row.squares) == maze_size.width;
    });
    if (entrances.empty() && has_right_wall) {
        inspection.faults.push_back(
            {{far_corner.x, middle}, "No entrance: the right wall needs one gap", false});
    }
    if (entrances.size() > 1) {
        for (const Point at : entrances) {
            inspection.faults.push_back(fault_in_square(at, "there can be only one entrance"));
        }
    }
    if (gaps_in_column(inspection.maze, 0).empty()) {
        inspection.faults.push_back({{0, middle}, "No exit: the left wall needs a gap", false});
    }
    inspection.maze.entrance = entrances.empty() ? Point{} : entrances.front();
}

} // namespace

Inspection inspect(const Draft& draft) {
    Inspection inspection;
    for (int y = 0; y < maze_size.height; ++y) {
        inspect_row(draft, y, inspection);
    }
    if (const std::size_t extra = draft.rows.size() - maze_size.height; extra > 0) {
        inspection.faults.push_back(
            {{0, far_corner.y},
             fmt::format("{} too many below. Ctrl-Y cuts a row", counted(extra, "row")),
             false});
    }
    inspect_gaps(draft, inspection);
    if (inspection.faults.empty()) {
        const Maze& maze = inspection.maze;
        inspection.route = shortest_route(maze);
        if (inspection.route.empty()) {
            inspection.distances = distances_from(maze, maze.entrance);
            inspection.faults.push_back(
                fault_in_square(closest_approach(maze, gaps_in_column(maze, 0).front()),
                                "no route leads nearer to the exit"));
        }
    }
    std::ranges::stable_sort(inspection.faults, {}, [](const Fault& fault) {
        return fault.at.y * maze_size.width + fault.at.x;
    });
    return inspection;
}

} // namespace fanfold::maze
