#include "engine/puzzles/wordsearch/maker/beam.hpp"
#include "engine/puzzles/wordsearch/maker/run_costs.hpp"
#include "tests/support/made_wordsearch.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fanfold::test {
namespace {

using namespace maker;

bool is_empty_at(const Board& board, Point at) {
    return board.mask().contains(at) && board.mask()[at] != 0 &&
           board.is_spare(board.numbers().cell(at));
}

/// Counts the used cells and the outline one by one.
int whole_cost(const Board& board) {
    int cost = board.used_cells() * RunCosts::cell_cost;
    for (const int cell : board.cells()) {
        const Point at = board.numbers().point(cell);
        for (const Direction direction : all_directions) {
            if (board.is_spare(cell) && !is_empty_at(board, at + step(direction))) {
                cost += is_diagonal(direction) ? RunCosts::corner_cost : RunCosts::side_cost;
            }
        }
    }
    return cost;
}

using Spots = std::set<std::pair<int, Direction>>;

/// Tries every spot in turn.
Spots fits_by_trial(const Board& board, int word, Crossing crossing) {
    Spots spots;
    for (const int cell : board.cells()) {
        for (const Direction direction : all_directions) {
            if (!board.rules().directions.has(direction) || !board.fits(word, {cell, direction})) {
                continue;
            }
            const auto is_empty = [&](int along) {
                return is_empty_at(board, board.numbers().point(cell) +
                                              step(all_directions[axis_of(direction)]) * along);
            };
            bool crosses = false;
            for (int along = 0; along < board.length(word); ++along) {
                crosses = crosses || !is_empty(along);
            }
            const bool floats = is_empty(-1) && is_empty(board.length(word));
            if (crossing == Crossing::Something ? crosses : !crosses && !floats) {
                spots.emplace(cell, direction);
            }
        }
    }
    return spots;
}

/// Fills boards of many shapes and rules a word at a time, and shows each word before it goes in.
template <typename Check>
void with_growing_boards(Check check) {
    const Lexicon lexicon(corpus_wording("atari26"));
    for (int seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Size size{9 + random.below(12), 9 + random.below(12)};
        const Rules rules{.directions = seed % 4 == 0 ? DirectionSet{Direction::E, Direction::NW}
                                                      : DirectionSet::all(),
                          .overlap = seed % 2 == 0 ? Overlap::Fair : Overlap::Free,
                          .baseline_scan = seed % 5 == 0};
        Board board(lexicon, seed % 3 == 0 ? shape_named("heart").value()(size) : rectangle(size),
                    rules);
        for (int word = 0; word < lexicon.word_count(); ++word) {
            check(board, word);
            board.place_cleanly(word, rules.directions, random);
        }
    }
}

int letters_placed(const Board& board) {
    int letters = 0;
    for (int word = 0; word < board.lexicon().word_count(); ++word) {
        letters += board.spot_of(word) ? board.length(word) : 0;
    }
    return letters;
}

} // namespace

TEST_CASE("every fit of a kind is visited, as trying each spot finds") {
    std::size_t seen = 0;
    with_growing_boards([&](Board& board, int word) {
        for (const Crossing crossing : {Crossing::Nothing, Crossing::Something}) {
            Spots spots;
            board.for_each_fit(word, crossing,
                               [&](Spot spot) { spots.emplace(spot.cell, spot.direction); });
            REQUIRE(spots == fits_by_trial(board, word, crossing));
            seen += spots.size();
        }
    });
    CHECK(seen > 1000);
}

TEST_CASE("a run costs what laying a word there adds to the cells and the outline") {
    int tried = 0;
    with_growing_boards([&](Board& board, int word) {
        RunCosts costs(board);
        costs.survey();
        const int before = whole_cost(board);
        for (const auto& [cell, direction] : fits_by_trial(board, word, Crossing::Something)) {
            board.place(word, {cell, direction});
            REQUIRE(costs.cost(board.run_of(word)) == whole_cost(board) - before);
            board.lift(word);
            ++tried;
        }
    });
    CHECK(tried > 1000);
}

TEST_CASE("a wide beam places more than a narrow one, and spells nothing by chance") {
    const Lexicon lexicon(corpus_wording("dict50"));
    Board board(lexicon, rectangle({17, 17}), {});
    const auto letters_with = [&](int width) {
        int letters = 0;
        for (int seed = 0; seed < 3; ++seed) {
            Random random(seed);
            build_by_beam(board, width, random, [] { return false; });
            CHECK(board.strays().empty());
            letters += letters_placed(board);
        }
        return letters;
    };
    CHECK(letters_with(40) > letters_with(1) + 30);
}

TEST_CASE("a beam that is told to give up keeps what it has") {
    const Lexicon lexicon(corpus_wording("dict50"));
    Board board(lexicon, rectangle({18, 18}), {});
    Random random(1);
    int asked = 0;
    build_by_beam(board, 10, random, [&] { return ++asked > 100; });
    CHECK(letters_placed(board) > 0);
    CHECK(letters_placed(board) < lexicon.letter_count / 2);
}

} // namespace fanfold::test
