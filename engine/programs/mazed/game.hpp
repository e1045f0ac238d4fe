#pragma once

#include "engine/programs/mazed/art.hpp"
#include "engine/programs/mazed/score_book.hpp"
#include "engine/puzzles/maze/maze.hpp"

namespace fanfold::mazed {

/// What the opening screen and the game show besides the maze.
struct Billing {
    std::string title;
    std::string player;
    Standings standings;
    /// Why no score will be kept, if so.
    std::string remark;
};

/// False if the player quits.
bool show_opening(dos::Bios& bios, const Billing& billing);

/// The moves that it took to reach the exit, or nothing if the player quits.
std::optional<int> play(dos::Bios& bios, const maze::Maze& maze, const Billing& billing);

} // namespace fanfold::mazed
