#pragma once

#include "tests/support/mazes.hpp"
#include "tests/support/process.hpp"

#include <fmt/format.h>

namespace fanfold::test {

/// A folder with the corridor as MAZE#1, and the dummy score.
struct Board {
    Board() {
        spill(maze, maze_file());
        spill(best, score_file("John Doe", 10000));
    }

    /// The door's command line for this maze.
    Command door(Command options = {}, const std::string& name = "") const {
        options.insert(options.begin(), executable("fanfold-door"));
        options.push_back(maze);
        if (!name.empty()) {
            options.push_back(name);
        }
        return options;
    }

    std::string door32(std::string_view alias, int minutes = 30, int handle = -1) const {
        std::string path = folder / "node1/door32.sys";
        spill(path, fmt::format("2\n{}\n38400\nBBS\n1\nReal Name\n{}\n50\n{}\n1\n1\n", handle,
                                alias, minutes));
        return path;
    }

    TempFolder folder;
    std::string maze = folder / "MAZE#1.DAT";
    std::string best = folder / "MAZE#1.BST";
};

} // namespace fanfold::test
