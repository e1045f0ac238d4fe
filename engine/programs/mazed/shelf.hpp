#pragma once

#include "engine/programs/session.hpp"
#include "engine/puzzles/maze/maze.hpp"

// Finding mazes.
namespace fanfold::mazed {

/// The manual numbers mazes from 1 to 999.
constexpr std::size_t max_mazes = 999;

/// In capitals, without folder or extension: MAZE#1.
std::string title_of(std::string_view name);

struct MazeFile {
    Disk* disk;
    std::string name;

    /// Throws Error, naming the file.
    maze::Maze load(const TextDecoder& decoder) const;
};

/// As a path and then on the disk. `MAZE#1` and `1` both find MAZE#1.DAT. Throws Error if none.
MazeFile find_maze(const Session& session, const Argument& path);

/// What the editor kept when it was cut off is unfinished, so it is only for whoever can edit it.
enum class Rescued { LeftOut, Included };

/// The .DAT files that are meant as mazes, with MAZE#9 before MAZE#10.
std::vector<std::string> mazes_on(const Disk& disk, Rescued rescued = Rescued::LeftOut);

} // namespace fanfold::mazed
