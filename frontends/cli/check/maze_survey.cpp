#include "frontends/cli/check/maze_survey.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/puzzles/maze/survey.hpp"
#include "frontends/system/text_decoder.hpp"

namespace fanfold::cli {
namespace {

/// As in "L12 U2".
std::string directions_of(const maze::Route& route) {
    std::vector<std::string> runs;
    for (std::size_t start = 0, end = 1; end < route.size(); ++end) {
        const Point step = route[end] - route[end - 1];
        if (end + 1 == route.size() || route[end + 1] - route[end] != step) {
            const char letter = "UDLR"[std::ranges::find(maze::steps, step) - maze::steps.begin()];
            runs.push_back(fmt::format("{}{}", letter, end - start));
            start = end;
        }
    }
    return join(runs, " ");
}

} // namespace

std::string describe_maze(const std::string& name, ByteView bytes) {
    const maze::Maze maze = in_place(name, [&] { return maze::read_maze(bytes, host_decoder()); });
    const maze::Survey found = maze::survey(maze);
    const maze::Route route = maze::shortest_route(maze);
    return fmt::format("{}: a maze with {}. Its shortest route takes {} moves, with {}\n{}{}\n",
                       name, counted(found.loops, "loop"), found.moves,
                       counted(found.decisions, "decision"), maze::maze_text(maze, route),
                       directions_of(route));
}

} // namespace fanfold::cli
