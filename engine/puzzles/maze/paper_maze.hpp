#pragma once

#include "engine/puzzles/maze/generator.hpp"

// Mazes for a pencil, which are entered at the top and left at the bottom.
namespace fanfold::maze {

/// In rooms.
constexpr int min_paper_side = 2;
constexpr int max_paper_side = 200;

struct PaperMaze {
    Matrix<Square> squares;
    Route route; ///< The shortest.
    /// From room to room, or as MAZED! counts them if the maze is one of its own.
    int moves = 0;
    /// MAZED!'s own are narrow, and are drawn wider.
    bool is_stretched = false;
};

/// Gives a maze of MAZED! a quarter turn. If its corridors and walls are in even rows and columns,
/// each becomes one square wide. A maze drawn freehand keeps every square.
PaperMaze on_paper(const Maze& maze);

/// The rooms that fill a page at that difficulty.
Size page_of_rooms(const Difficulty& difficulty);

/// There is exactly one way between any two rooms. The harder the maze, the more forks lie on the
/// route.
PaperMaze generate_for_paper(Size rooms, const Difficulty& difficulty, std::uint64_t seed);

} // namespace fanfold::maze
