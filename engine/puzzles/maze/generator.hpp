#pragma once

#include "engine/puzzles/maze/maze.hpp"

#include <string_view>

namespace fanfold::maze {

/// A recipe, and the bands that a maze must fall in. No two difficulties' bands overlap.
struct Difficulty {
    struct Band {
        int min;
        int max;

        constexpr bool contains(int value) const { return value >= min && value <= max; }
    };

    std::string_view name;
    int corridor_width;
    int wall_width;
    int loops;
    Band moves;
    Band decisions;
};

inline constexpr std::array<Difficulty, 3> difficulties = {{
    {"easy", 2, 2, 4, {90, 125}, {6, 11}},
    {"medium", 2, 1, 7, {140, 180}, {13, 19}},
    {"hard", 1, 1, 10, {200, 260}, {24, 60}},
}};

/// Throws UsageError if there is none.
const Difficulty& difficulty_named(std::string_view name);

/// Every square of floor can be reached, and at least half of the shortest route has a rival.
Maze generate(const Difficulty& difficulty, std::uint64_t seed);

} // namespace fanfold::maze
