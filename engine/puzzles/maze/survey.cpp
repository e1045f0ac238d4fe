#include "engine/puzzles/maze/survey.hpp"

namespace fanfold::maze {
namespace {

/// Walls that meet at a corner cannot be passed between.
constexpr std::array<Point, 8> around = {
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Knocks down the wall at `start` and all that touch it. False if there is none.
bool demolish(Maze& maze, Point start) {
    if (maze.is_floor(start)) {
        return false;
    }
    for (std::vector<Point> pending{start}; !pending.empty();) {
        const Point at = pending.back();
        pending.pop_back();
        if (maze.squares.contains(at) && !maze.is_floor(at)) {
            maze.squares[at] = Square::Floor;
            for (const Point step : around) {
                pending.push_back(at + step);
            }
        }
    }
    return true;
}

Maze islands_of(Maze maze) {
    for (int y = 0; y < maze_size.height; ++y) {
        demolish(maze, {0, y});
        demolish(maze, {maze_size.width - 1, y});
    }
    return maze;
}

int count_walls(Maze maze) {
    int walls = 0;
    for (const Point at : places_in(maze_size)) {
        walls += demolish(maze, at) ? 1 : 0;
    }
    return walls;
}

bool same_columns(const Maze& maze, int a, int b) {
    for (int y = 0; y < maze_size.height; ++y) {
        if (maze.is_floor({a, y}) != maze.is_floor({b, y})) {
            return false;
        }
    }
    return true;
}

/// Like columns side by side count as one, so that a wide corridor is not a row of forks.
int count_forks(const Maze& maze, const Route& route) {
    int forks = 0;
    Rect last_place;
    for (const Point at : route) {
        if (last_place.contains(at)) {
            continue;
        }
        int left = at.x - 1;
        int right = at.x + 1;
        for (; left >= 0 && same_columns(maze, left, at.x); --left) {
        }
        for (; right < maze_size.width && same_columns(maze, right, at.x); ++right) {
        }
        last_place = {left + 1, at.y, right - left - 1, 1};
        const std::array<Point, 4> ways = {
            {{left, at.y}, {right, at.y}, {at.x, at.y - 1}, {at.x, at.y + 1}}};
        const auto open = std::ranges::count_if(ways, [&](Point to) { return maze.is_floor(to); });
        forks += open > 2 ? 1 : 0;
    }
    return forks;
}

} // namespace

Survey survey(const Maze& maze) {
    const Route route = shortest_route(maze);
    const Maze islands = islands_of(maze);
    const auto beside_island = [&](Point at) {
        return std::ranges::any_of(around, [&](Point step) {
            return islands.squares.contains(at + step) && !islands.is_floor(at + step);
        });
    };
    return {.moves = moves_of(route),
            .decisions = count_forks(maze, route),
            .loops = count_walls(islands),
            .contested = static_cast<int>(std::ranges::count_if(route, beside_island))};
}

} // namespace fanfold::maze
