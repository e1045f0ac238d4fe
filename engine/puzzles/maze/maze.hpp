#pragma once

#include "engine/base/geometry.hpp"

#include <array>
#include <cstdint>
#include <limits>

namespace fanfold::maze {

constexpr Size maze_size{66, 20};

/// Up, down, left and right: the only moves.
constexpr std::array<Point, 4> steps = {{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

enum class Square : std::uint8_t { Wall, Floor };

/// The entrance is the gap in the right wall, and any gap in the left wall is an exit.
struct Maze {
    Matrix<Square> squares{maze_size, Square::Wall};
    Point entrance;

    bool is_floor(Point at) const { return squares.contains(at) && squares[at] == Square::Floor; }
    bool is_exit(Point at) const { return at.x == 0 && is_floor(at); }

    friend bool operator==(const Maze&, const Maze&) = default;
};

/// Both ends included, so it takes one move fewer than its size.
using Route = std::vector<Point>;

constexpr int unreachable = -1;

/// The fewest moves from `start` to every square.
Matrix<int> distances_from(const Maze& maze, Point start,
                           int max_distance = std::numeric_limits<int>::max());

/// From the entrance to the nearest exit; empty if there is no way.
Route shortest_route(const Maze& maze);

inline int moves_of(const Route& route) {
    return static_cast<int>(route.size()) - 1;
}

} // namespace fanfold::maze
