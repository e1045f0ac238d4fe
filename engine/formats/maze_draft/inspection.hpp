#pragma once

#include "engine/formats/maze_draft/draft.hpp"

namespace fanfold::maze {

struct Fault {
    /// On the 20 rows of 66, and as near to the fault as those allow.
    Point at;
    /// With the row and the column, where it has them.
    std::string text;
    /// Whether the square at `at` is itself to blame, and not its row or its wall.
    bool is_one_square = true;
};

/// All that is wrong with a draft, or else its shortest route.
struct Inspection {
    /// From the top. There are none just when read_maze would take the draft as written.
    std::vector<Fault> faults;
    /// The squares that are floor. It is the finished maze if there are no faults.
    Maze maze;
    Route route;
    /// Filled in when the only fault is that there is no route.
    Matrix<int> distances{maze_size, unreachable};
};

Inspection inspect(const Draft& draft);

} // namespace fanfold::maze
