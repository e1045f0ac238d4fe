#pragma once

#include "engine/puzzles/maze/paper_maze.hpp"
#include "frontends/cli/pages/page_options.hpp"

namespace fanfold::cli {

struct MadeMaze {
    std::string name;                   ///< For messages.
    std::optional<maze::Maze> playable; ///< If it is one of MAZED!'s own.
    maze::PaperMaze printed;
};

/// The mazes that --from, or else --size, --difficulty and --seed, ask for.
class MazeSeries {
public:
    /// Without a size, the mazes are MAZED!'s own.
    explicit MazeSeries(const Arguments& arguments, std::string_view usual_size = "");

    MadeMaze make(std::int64_t index) const;
    typeset::Sheets sheets(std::int64_t index, const PageRequest& page) const;

private:
    const maze::Difficulty& difficulty_;
    std::uint32_t first_seed_;
    std::optional<Size> rooms_;
    std::optional<MadeMaze> from_file_;
};

/// A maze has a key only if one is asked for, and --route asks for only that.
PageRequest maze_page_request(const Arguments& arguments, const std::string& format);

/// Returns where they went.
std::string write_maze_pages(const MazeSeries& series, const PageRequest& page);

} // namespace fanfold::cli
