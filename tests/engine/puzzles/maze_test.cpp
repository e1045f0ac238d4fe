#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/puzzles/maze/generator.hpp"
#include "engine/puzzles/maze/score.hpp"
#include "engine/puzzles/maze/survey.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace fanfold::test {

using namespace maze;

TEST_CASE("a corridor with a bypass has two forks and one loop") {
    const Survey found = survey(read_maze(maze_file()));
    CHECK(found.moves == 65);
    CHECK(found.decisions == 2);
    CHECK(found.loops == 1);
    CHECK(found.contested == 11);
}

TEST_CASE("the mouth of a wide side passage is one decision") {
    std::vector<std::string> rows = corridor_rows();
    rows[11].replace(20, 3, "   ");
    CHECK(survey(read_maze(maze_file(rows))).decisions == 3);
}

TEST_CASE("the route goes to the nearest of several exits") {
    std::vector<std::string> rows = corridor_rows();
    rows[9][3] = ' ';
    rows[8].replace(0, 4, "    ");
    CHECK(shortest_route(read_maze(maze_file(rows))).back() == Point{0, 10});
}

TEST_CASE("M9: generated mazes read back, have rival routes, and differ by difficulty") {
    Survey hardest_so_far;
    for (const Difficulty& difficulty : difficulties) {
        const Survey easier = hardest_so_far;
        for (int seed = 1; seed <= 6; ++seed) {
            const Maze made = generate(difficulty, seed);
            const Survey found = survey(made);
            REQUIRE(read_maze(write_maze(made)) == made);
            CHECK(std::ssize(solve(write_maze(made))) == found.moves);
            CHECK(found.moves > easier.moves);
            CHECK(found.decisions > easier.decisions);
            hardest_so_far.moves = std::max(hardest_so_far.moves, found.moves);
            hardest_so_far.decisions = std::max(hardest_so_far.decisions, found.decisions);

            const Matrix<int> distances = distances_from(made, made.entrance);
            CHECK(std::ranges::count(distances.values(), unreachable) ==
                  std::ranges::count(made.squares.values(), Square::Wall));

            const Route route = shortest_route(made);
            CHECK(std::any_of(route.begin() + 1, route.end() - 1, [&](Point at) {
                Maze blocked = made;
                blocked.squares.fill({at.x - 1, at.y, 3, 1}, Square::Wall);
                return moves_of(shortest_route(blocked)) > found.moves + 4;
            }));
        }
    }
}

TEST_CASE("M9: a seed gives the same maze for ever") {
    const std::string saved = slurp(data_path("saved/medium-7.DAT"));
    CHECK(write_maze(generate(difficulty_named("medium"), 7)) == saved);
    CHECK(read_maze(saved) == generate(difficulty_named("medium"), 7));
    CHECK(read_maze(saved) != generate(difficulty_named("medium"), 8));
}

TEST_CASE("M9: the ranking holds ten players, each at their best, and the earlier of a tie first") {
    Ranking ranking;
    for (int player = 0; player < 12; ++player) {
        enter(ranking, {fmt::format("P{}", player), 200 - player});
    }
    enter(ranking, {"Late", 189});
    enter(ranking, {"p5", 100});
    enter(ranking, {"P11", 500});
    REQUIRE(ranking.size() == 10);
    CHECK(ranking[0] == Score{"p5", 100});
    CHECK(ranking[1] == Score{"P11", 189});
    CHECK(ranking[2] == Score{"Late", 189});
    CHECK(ranking[9] == Score{"P3", 197});
}

TEST_CASE("a player is the same in either case, in any script") {
    CHECK(same_player("Émile", "e\u0301mile"));
    CHECK(same_player("ЖЕНЯ", " женя"));
    CHECK(same_player("Strauß", "STRAUSS"));
    CHECK_FALSE(same_player("Émile", "Emile"));
    CHECK_FALSE(same_player("किरण", "करण"));
    Ranking ranking{{"Émile", 90}};
    enter_new_run(ranking, {"émile", 80});
    CHECK(ranking == Ranking{{"émile", 80}});
}

TEST_CASE("a score that 1.0.0 saved without its vowel signs is still that player's") {
    Ranking ranking{{"करण", 90}};
    enter_new_run(ranking, {"किरण", 100});
    CHECK(ranking == Ranking{{"करण", 90}});
    enter_new_run(ranking, {"किरण", 80});
    CHECK(ranking == Ranking{{"किरण", 80}});
    // Whoever really has the shorter name is someone else.
    enter_new_run(ranking, {"करण", 70});
    enter_new_run(ranking, {"किरण", 60});
    CHECK(ranking == Ranking{{"किरण", 60}, {"करण", 70}});
    CHECK(is_saved_name_of("करण" + std::string(27, 'x'), "किरण" + std::string(40, 'x')));
}

TEST_CASE("a clean name has no control or quote, whatever it is shown in") {
    CHECK(clean_name("  Night \t Owl ") == "Night Owl");
    CHECK(clean_name("\"Eve\"\r\n1\x1b[2J\x1a\x7f") == "Eve1[2J");
    CHECK(clean_name("“a”＂b\u202Ec\u009B") == "abc");
    CHECK(clean_name("O'Brien") == "O'Brien");
    CHECK(clean_name("Ren\x82"
                     "e\xFF"
                     "C") == "Renée C");
    CHECK(clean_name(std::string(99, 'x')) == std::string(30, 'x'));
}

} // namespace fanfold::test
