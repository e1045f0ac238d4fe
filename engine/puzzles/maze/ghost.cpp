#include "engine/puzzles/maze/ghost.hpp"

#include <algorithm>

namespace fanfold::maze {

char letter_of(Point step) {
    return step_letters[std::ranges::find(steps, step) - steps.begin()];
}

Route route_of(const Ghost& ghost, const Maze& maze) {
    Route route{maze.entrance};
    for (const char letter : ghost.letters) {
        const Point to = route.back() + steps.at(step_letters.find(letter));
        if (maze.is_exit(route.back()) || !maze.is_floor(to)) {
            return {};
        }
        route.push_back(to);
    }
    return maze.is_exit(route.back()) ? route : Route();
}

} // namespace fanfold::maze
