#pragma once

#include "engine/puzzles/maze/maze.hpp"

#include <string>
#include <string_view>

namespace fanfold::maze {

/// A letter for each of `steps`.
constexpr std::string_view step_letters = "UDLR";
/// The manual's dummy score: no longer run is worth racing.
constexpr std::size_t longest_ghost = 10'000;

/// A finished run, kept to be raced.
struct Ghost {
    std::string name;
    std::string letters; ///< One of `step_letters` a move.

    int moves() const { return static_cast<int>(letters.size()); }
    friend bool operator==(const Ghost&, const Ghost&) = default;
};

char letter_of(Point step);

/// Empty unless the ghost can walk `maze` from the entrance, and ends at its first exit.
Route route_of(const Ghost& ghost, const Maze& maze);

} // namespace fanfold::maze
