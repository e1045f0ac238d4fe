#pragma once

#include "engine/puzzles/maze/maze.hpp"

namespace fanfold::maze {

/// What makes a maze hard.
struct Survey {
    int moves = 0;     ///< Of the shortest route.
    int decisions = 0; ///< Forks along it.
    int loops = 0;     ///< Islands of wall, each of which can be passed on either side.
    int contested = 0; ///< Squares of the route that lie on a loop, and so have a rival.
};

/// `maze` has a route.
Survey survey(const Maze& maze);

} // namespace fanfold::maze
