#include "engine/puzzles/maze/paper_maze.hpp"

#include "engine/base/random.hpp"

#include <algorithm>

namespace fanfold::maze {
namespace {

/// This many mazes are dug, and sorted by forks. Hard takes the last, and easy the one a third of
/// the way up.
constexpr int paper_candidates = 15;
/// One passage in this many is abandoned early, to be taken up from another room.
constexpr int paper_branching = 20;

Maze turned_left(const Maze& maze) {
    const Size size = maze.squares.size();
    Maze turned{Matrix<Square>({size.height, size.width})};
    for (Point at; at.y < size.height; ++at.y) {
        for (at.x = 0; at.x < size.width; ++at.x) {
            turned.squares[{at.y, size.width - 1 - at.x}] = maze.squares[at];
        }
    }
    return turned;
}

PaperMaze stood_up(const Maze& maze, int moves) {
    Route route = shortest_route(maze);
    for (Point& at : route) {
        at = {at.y, maze.squares.width() - 1 - at.x};
    }
    return {turned_left(maze).squares, std::move(route), moves};
}

/// The rows that differ from the one before.
std::vector<int> new_rows(const Matrix<Square>& squares) {
    std::vector<int> rows{0};
    for (int y = 1; y < squares.height(); ++y) {
        if (!std::ranges::equal(squares.row(y), squares.row(y - 1))) {
            rows.push_back(y);
        }
    }
    return rows;
}

Maze without_repeats(const Maze& maze) {
    const std::vector<int> rows = new_rows(maze.squares);
    const std::vector<int> from_right = new_rows(turned_left(maze).squares);
    const Size size{static_cast<int>(from_right.size()), static_cast<int>(rows.size())};
    Maze thin{Matrix<Square>(size), {size.width - 1, 0}};
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            thin.squares[{size.width - 1 - x, y}] =
                maze.squares[{maze.squares.width() - 1 - from_right[x], rows[y]}];
        }
        thin.entrance.y = rows[y] <= maze.entrance.y ? y : thin.entrance.y;
    }
    return thin;
}

/// On its side, as MAZED! has them. The growing-tree method.
Maze dig_rooms(Size rooms, Random& random) {
    const Size size{2 * rooms.height + 1, 2 * rooms.width + 1};
    Maze maze{Matrix<Square>(size, Square::Wall), {size.width - 1, 1}};
    std::vector<Point> active{
        {2 * random.below(rooms.height) + 1, 2 * random.below(rooms.width) + 1}};
    maze.squares[active.back()] = Square::Floor;
    while (!active.empty()) {
        if (random.below(paper_branching) == 0) {
            std::swap(active[random.below(static_cast<int>(active.size()))], active.back());
        }
        const Point room = active.back();
        std::array<Point, 4> ways = steps;
        random.shuffle(ways);
        const auto way = std::ranges::find_if(ways, [&](Point step) {
            return size.contains(room + step * 2) && !maze.is_floor(room + step * 2);
        });
        if (way == ways.end()) {
            active.pop_back();
        } else {
            active.push_back(room + *way * 2);
            maze.squares[room + *way] = maze.squares[active.back()] = Square::Floor;
        }
    }
    maze.squares[maze.entrance] = maze.squares[{0, size.height - 2}] = Square::Floor;
    return maze;
}

std::ptrdiff_t forks_on_route(const Maze& maze) {
    return std::ranges::count_if(shortest_route(maze), [&](Point at) {
        return std::ranges::count_if(steps, [&](Point step) { return maze.is_floor(at + step); }) >
               2;
    });
}

int level_of(const Difficulty& difficulty) {
    return static_cast<int>(std::ranges::find(difficulties, difficulty.name, &Difficulty::name) -
                            difficulties.begin());
}

} // namespace

PaperMaze on_paper(const Maze& maze) {
    PaperMaze printed = stood_up(without_repeats(maze), moves_of(shortest_route(maze)));
    printed.is_stretched = true;
    return printed;
}

Size page_of_rooms(const Difficulty& difficulty) {
    constexpr std::array<Size, difficulties.size()> sizes = {{{10, 12}, {20, 24}, {32, 38}}};
    return sizes[level_of(difficulty)];
}

PaperMaze generate_for_paper(Size rooms, const Difficulty& difficulty, std::uint64_t seed) {
    Random random(seed);
    std::vector<std::pair<std::ptrdiff_t, Maze>> candidates;
    for (int made = 0; made < paper_candidates; ++made) {
        Maze maze = dig_rooms(rooms, random);
        const std::ptrdiff_t forks = forks_on_route(maze);
        candidates.emplace_back(forks, std::move(maze));
    }
    std::ranges::stable_sort(candidates, {}, &std::pair<std::ptrdiff_t, Maze>::first);
    const Maze& chosen = candidates[(level_of(difficulty) + 1) * paper_candidates / 3 - 1].second;
    return stood_up(chosen, moves_of(shortest_route(chosen)) / 2 - 1);
}

} // namespace fanfold::maze
