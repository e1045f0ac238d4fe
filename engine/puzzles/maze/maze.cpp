#include "engine/puzzles/maze/maze.hpp"

#include <optional>

namespace fanfold::maze {

Matrix<int> distances_from(const Maze& maze, Point start, int max_distance) {
    Matrix<int> distances(maze.squares.size(), unreachable);
    distances[start] = 0;
    std::vector<Point> queue{start};
    queue.reserve(distances.values().size());
    for (std::size_t next = 0; next < queue.size() && distances[queue[next]] < max_distance;
         ++next) {
        const Point from = queue[next];
        for (const Point step : steps) {
            if (const Point to = from + step; maze.is_floor(to) && distances[to] == unreachable) {
                distances[to] = distances[from] + 1;
                queue.push_back(to);
            }
        }
    }
    return distances;
}

Route shortest_route(const Maze& maze) {
    const Matrix<int> distances = distances_from(maze, maze.entrance);
    std::optional<Point> exit;
    for (Point at; at.y < maze.squares.height(); ++at.y) {
        if (distances[at] != unreachable && (!exit || distances[at] < distances[*exit])) {
            exit = at;
        }
    }
    if (!exit) {
        return {};
    }
    Route route{*exit};
    while (route.back() != maze.entrance) {
        const Point at = route.back();
        route.push_back(at + *std::ranges::find_if(steps, [&](Point step) {
                            return maze.is_floor(at + step) &&
                                   distances[at + step] == distances[at] - 1;
                        }));
    }
    std::ranges::reverse(route);
    return route;
}

} // namespace fanfold::maze
