#include "engine/puzzles/maze/paper_maze.hpp"
#include "engine/puzzles/maze/survey.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

namespace fanfold::maze {
namespace {

struct Counts {
    int floors = 0;
    int joins = 0; ///< Pairs of neighbouring floors.
};

/// Checks that the maze is a lattice, that all of it can be reached, and that its route crosses it.
Counts checked(const PaperMaze& paper) {
    const Maze maze{paper.squares};
    const Size size = paper.squares.size();
    const Matrix<int> distances = distances_from(maze, paper.route.front());
    Counts counts;
    int faults = 0;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const bool floor = maze.is_floor({x, y});
            faults += x % 2 == y % 2 && floor != (x % 2 == 1) ? 1 : 0;
            faults += floor && distances[{x, y}] == unreachable ? 1 : 0;
            counts.floors += floor ? 1 : 0;
            counts.joins += floor && maze.is_floor({x + 1, y}) ? 1 : 0;
            counts.joins += floor && maze.is_floor({x, y + 1}) ? 1 : 0;
        }
    }
    for (int at = 0; at < std::ssize(paper.route); ++at) {
        faults += distances[paper.route[at]] != at ? 1 : 0;
    }
    CHECK(faults == 0);
    CHECK((paper.route.front().y == 0 && paper.route.back().y == size.height - 1));
    return counts;
}

} // namespace

TEST_CASE("a maze for paper has the rooms asked for, and one way between any two") {
    for (const Size rooms : {Size{2, 2}, Size{2, 40}, Size{31, 7}, Size{20, 24}}) {
        const PaperMaze maze = generate_for_paper(rooms, difficulty_named("medium"), 3);
        CHECK(maze.squares.size() == Size{2 * rooms.width + 1, 2 * rooms.height + 1});
        const Counts counts = checked(maze);
        CHECK(counts.joins == counts.floors - 1);
    }
    CHECK(generate_for_paper({2, 2}, difficulty_named("easy"), 1).moves == 2);
}

TEST_CASE("a harder maze of one size has a longer way through, on the whole") {
    std::vector<int> moves;
    for (const Difficulty& difficulty : difficulties) {
        int& total = moves.emplace_back();
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            total += generate_for_paper({15, 15}, difficulty, seed).moves;
        }
    }
    CHECK((moves[0] < moves[1] && moves[1] < moves[2]));
}

TEST_CASE("MAZED!'s own mazes become even lattices with the same loops") {
    for (const Difficulty& difficulty : difficulties) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const Maze maze = generate(difficulty, seed);
            const PaperMaze paper = on_paper(maze);
            const Counts counts = checked(paper);
            CHECK(counts.joins - counts.floors + 1 == difficulty.loops);
            CHECK(paper.moves == survey(maze).moves);
        }
    }
}

TEST_CASE("a maze drawn freehand loses its repeated rows, and is turned but not mirrored") {
    Maze maze{.entrance = {65, 3}};
    maze.squares.fill({0, 3, 66, 1}, Square::Floor);
    maze.squares.fill({60, 3, 4, 6}, Square::Floor);
    const PaperMaze paper = on_paper(maze);
    // A wall, the passage, the side of the room and a wall; and the room with what is at each end.
    CHECK(paper.squares.size() == Size{4, 3});
    CHECK(paper.route.front() == Point{1, 0});
    CHECK(paper.squares[{2, 1}] == Square::Floor);
    CHECK(paper.moves == 65);
}

} // namespace fanfold::maze
