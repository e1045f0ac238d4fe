#pragma once

#include "engine/puzzles/maze/paper_maze.hpp"
#include "frontends/cli/pages/page_request.hpp"

namespace fanfold::cli {

struct MadeMaze {
    std::string name;                   ///< For messages.
    std::optional<maze::Maze> playable; ///< If it is one of MAZED!'s own.
    maze::PaperMaze printed;
};

/// The mazes that --from, or else --size, --difficulty and --seed, ask for.
class MazeRequest : public PageRequest {
public:
    static inline const std::vector<std::string> formats = {"dat", "txt", "pdf", "svg", "png"};

    Options options() override;
    /// In a book, a maze fills its page by default.
    void read_inputs() override;
    typeset::PuzzlePages make_sheets(std::int64_t index) const override;

    /// In place of `settle`. A maze has a key only if one is asked for, and --route asks for only
    /// that.
    void prepare(std::string chosen_format);
    MadeMaze make(std::int64_t index) const;
    std::vector<MadeMaze> make_all() const;
    /// Returns where they went.
    std::string write_pages(std::span<const MadeMaze> mazes) const;

    std::optional<std::string> from;

private:
    void choose_mazes();
    typeset::PuzzlePages sheets_of(const MadeMaze& made, std::int64_t index) const;

    const maze::Difficulty* difficulty_ = &maze::difficulty_named("medium");
    /// Without it, the mazes are MAZED!'s own.
    std::optional<Size> rooms_;
    bool shows_route_ = false;
    std::optional<MadeMaze> from_file_;
};

} // namespace fanfold::cli
