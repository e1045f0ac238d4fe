#include "engine/base/unicode.hpp"
#include "engine/puzzles/wordsearch/maker/series.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/made_wordsearch.hpp"

#include <doctest/doctest.h>

#include <set>

namespace fanfold::test {
namespace {

using namespace maker;
using enum Direction;

std::string random_word(Random& random, std::string_view letters, int shortest, int longest) {
    std::string word(shortest + random.below(longest - shortest + 1), ' ');
    std::ranges::generate(word, [&] { return random.pick(letters); });
    return word;
}

std::vector<Puzzle> series_of(const Lexicon& lexicon, const Recipe& recipe, Series series) {
    std::vector<Puzzle> puzzles;
    make_series(lexicon, recipe, series, {},
                [&](const Puzzle& puzzle) { puzzles.push_back(puzzle); });
    return puzzles;
}

/// Its points are the outer fifth of the grid: at the top, on each side, and in the lower corners.
std::string part_of_star(int row, int column, int side) {
    const std::string half = 2 * column < side ? "left" : "right";
    if (5 * row < side) {
        return "head";
    }
    if (5 * (side - 1 - row) < side) {
        return half + " leg";
    }
    const bool is_arm = 5 * std::min(column, side - 1 - column) < side && 3 * row < 2 * side;
    return is_arm ? half + " arm" : "body";
}

} // namespace

TEST_CASE("the word-search checker sees each kind of fault") {
    const auto fault = [](std::string_view rows, std::string_view second_word, bool fair) {
        return CheckedPuzzle(
                   fmt::format(
                       R"({{"seed":1,"grid":[{}],"words":[{{"text":"CAT","letters":"CAT","row":0,"column":0,"direction":"E"}}{}]}})",
                       rows, second_word))
            .fault(fair, rude_words());
    };
    const std::string nested =
        R"(,{"text":"AT","letters":"AT","row":0,"column":1,"direction":"E"})";
    CHECK(fault(R"("CAT","QQQ","QQQ")", "", true).empty());
    CHECK(has(fault(R"("COT","QQQ","QQQ")", "", true), "not where"));
    CHECK(has(fault(R"("CAT","QAQ","CQQ")", "", true), "CAT can be read"));
    CHECK(has(fault(R"("CAT","QQQ","MUB")", "", true), "BUM can be read"));
    CHECK(has(fault(R"("CAT","QQQ","QQQ")", nested, true), "shares two"));
    CHECK(fault(R"("CAT","QQQ","QQQ")", nested, false).empty());
}

TEST_CASE("the baseline scan packs a tight grid just as the best one does") {
    const Lexicon lexicon(corpus_wording("states50"));
    CHECK(puzzle_of(lexicon, sized({20, 20}, {.baseline_scan = true}), 3).grid ==
          puzzle_of(lexicon, sized({20, 20}), 3).grid);
}

TEST_CASE("the fit finder agrees with the plain fit test") {
    const Lexicon lexicon(corpus_wording("dict50"));
    Random random(1);
    Rules rules{.overlap = Overlap::Free};
    SUBCASE("with the best scan that this processor has") {}
    SUBCASE("with the baseline scan") {
        rules.baseline_scan = true;
    }
    for (const Size size : {Size{12, 9}, Size{70, 4}, Size{17, 17}}) {
        Board board(lexicon, rectangle(size), rules);
        Grid grid(size);
        for (int word = 0; word < lexicon.word_count(); ++word) {
            const Word& listed = lexicon.words[word];
            const std::u32string letters = to_utf32(listed.letters);
            std::optional<int> best;
            for (int cell = 0; cell < size.area(); ++cell) {
                for (const Direction direction : all_directions) {
                    best = std::max(best, fit(grid, letters,
                                              {{cell % size.width, cell / size.width}, direction}));
                }
            }
            const auto [spot, shared] = board.best_fit(word, DirectionSet::all(), random);
            REQUIRE((spot ? std::optional(shared) : std::nullopt) == best);
            if (spot) {
                board.place(word, spot);
                const int back = runs_backwards(spot.direction) ? listed.length() - 1 : 0;
                const Placement place{
                    board.numbers().point(spot.cell) - step(spot.direction) * back, spot.direction};
                REQUIRE(fit(grid, letters, place) == best);
                write_word(grid, letters, place);
            }
        }
    }
}

TEST_CASE("random lists, shapes and rules keep every guarantee") {
    for (int seed = 0; seed < 120; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        // Few letters make nested words, palindromes and chance readings common.
        const std::string_view letters = seed % 2 == 0 ? "ASTIE" : "ABCDEFGHIMNOPRSTU";
        Wording wording{.message = seed % 5 == 0 ? random_word(random, letters, 1, 9) : "",
                        .avoided = {"tea"}};
        for (int words = 1 + random.below(14); words > 0; --words) {
            wording.entries.push_back({random_word(random, letters, 3, 8)});
        }
        Recipe recipe{.shape = *shape_named(random.pick(shape_names())),
                      .rules = {{random.pick(all_directions)},
                                seed % 3 == 0 ? Overlap::Free : Overlap::Fair}};
        for (int more = random.below(9); more > 0; --more) {
            recipe.rules.directions.add(random.pick(all_directions));
        }
        const Lexicon lexicon(wording);
        const CheckedPuzzle puzzle = made(lexicon, recipe, seed);
        CHECK(puzzle.fault(seed % 3 != 0, {U"TEA", U"ASS", U"TIT", U"BUM"}) == "");
        CHECK(puzzle.words.size() + lexicon.notices.size() == wording.entries.size());
        CHECK(puzzle.spare_letters().starts_with(to_utf32(wording.message)));
        for (const HiddenWord& word : puzzle.words) {
            CHECK(recipe.rules.directions.has(*parse_direction(word.direction)));
        }
    }
}

TEST_CASE("where there is room the directions are even and every quarter has words") {
    const Lexicon lexicon(corpus_wording("ordinary25"));
    for (int seed = 0; seed < 24; ++seed) {
        const int side = std::array{15, 18, 40}[seed % 3];
        const DirectionSet directions =
            seed % 2 == 0 ? DirectionSet::all() : DirectionSet{E, S, SE};
        const CheckedPuzzle puzzle = made(lexicon, sized({side, side}, {directions}), seed);
        CHECK(puzzle.fault(true, rude_words()) == "");
        REQUIRE(std::ssize(puzzle.direction_counts()) == directions.size());
        for (const auto& [name, count] : puzzle.direction_counts()) {
            CHECK((count == 25 / directions.size() || count == 25 / directions.size() + 1));
        }
        std::array<int, 4> quarters{};
        for (const HiddenWord& word : puzzle.words) {
            for (const auto& [row, column] : word.cells()) {
                ++quarters[2 * row / side * 2 + 2 * column / side];
            }
        }
        CHECK(std::ranges::min(quarters) > lexicon.letter_count / 12);
    }
}

TEST_CASE("words reach each of a star's five points, and the directions stay even") {
    for (const auto& [name, side] :
         {std::pair{"months12", 17}, {"ordinary25", 25}, {"months12", 40}}) {
        const Lexicon lexicon(corpus_wording(name));
        Recipe recipe = sized({side, side});
        recipe.shape = *shape_named("star");
        for (int seed = 0; seed < 10; ++seed) {
            CAPTURE(side);
            CAPTURE(seed);
            const CheckedPuzzle puzzle = made(lexicon, recipe, seed);
            CHECK(puzzle.fault(true, rude_words()) == "");
            std::set<std::string> points;
            for (const HiddenWord& word : puzzle.words) {
                for (const auto& [row, column] : word.cells()) {
                    points.insert(part_of_star(row, column, side));
                }
            }
            CHECK(points.size() == 6);
            for (const auto& [direction, count] : puzzle.direction_counts()) {
                CHECK(count <= lexicon.word_count() / 8 + 1);
            }
        }
    }
}

TEST_CASE("tight grids keep the guarantees") {
    for (const auto& [name, side, overlap] : {std::tuple{"atari26", 12, Overlap::Fair},
                                              {"states50", 19, Overlap::Free},
                                              {"dict50", 18, Overlap::Fair},
                                              {"dict100", 25, Overlap::Fair}}) {
        const Lexicon lexicon(corpus_wording(name));
        const CheckedPuzzle puzzle = made(lexicon, sized({side, side}, {.overlap = overlap}), 1);
        CHECK(puzzle.fault(overlap == Overlap::Fair, rude_words()) == "");
        CHECK(puzzle.words.size() == lexicon.words.size());
        CHECK(std::ssize(puzzle.grid) == side);
    }
}

TEST_CASE("threads, effort and the puzzles before it do not change a seed's puzzle") {
    const Lexicon lexicon(corpus_wording("ordinary25"));
    const std::vector<Puzzle> series = series_of(lexicon, sized({15, 15}), {5, 1200, 3});
    CHECK(series == series_of(lexicon, sized({15, 15}), {5, 1200, 1}));
    CHECK(series.back() == puzzle_of(lexicon, sized({15, 15}), 1204));
    CHECK(series[0].grid != series[1].grid);

    const Lexicon states(corpus_wording("states50"));
    Recipe tight = sized({19, 19});
    const Puzzle alone = puzzle_of(states, tight, 1);
    tight.effort = 3;
    CHECK(alone == puzzle_of(states, tight, 1, 3));
}

TEST_CASE("words that do not fit are refused with a size that works") {
    const Lexicon lexicon(corpus_wording("months12"));
    CHECK(error_from([&] {
              puzzle_of(lexicon, sized({8, 8}), 1);
          }) ==
          "list: \"SEPTEMBER\" has 9 letters, and the 8x8 grid has no line that long in an allowed "
          "direction. Try --size 9x9");
    CHECK(error_from([&] {
              puzzle_of(lexicon, sized({9, 2}), 1);
          })
              .starts_with("found no way to fit 12 words (74 letters) in the 18 cells of the 9x2 "
                           "grid. Try --size 1"));
    const Lexicon caterpillar(wording_of("CATERPILLAR|ANT"));
    CHECK(error_from([&] { puzzle_of(caterpillar, sized({9, 3}), 1); }).ends_with("--size 11x3"));
    Wording impossible = wording_of("12|21");
    impossible.avoided = {"0", "3", "4", "5", "6", "7", "8", "9", "11", "22"};
    CHECK(has(error_from([&] { puzzle_of(Lexicon(impossible), {}, 1); }), "No larger grid"));
}

TEST_CASE("a hopeless request is given up long before a near miss would be") {
    Wording numbers;
    for (int number = 10; number <= 30; ++number) {
        numbers.entries.push_back({std::to_string(number)});
    }
    // Any digit beside a 1 spells a listed number. The states need 18 cells a side at the least.
    for (const auto& [wording, side] : {std::pair{numbers, 40}, {corpus_wording("states50"), 17}}) {
        const Lexicon lexicon(wording);
        const Recipe recipe = sized({side, side});
        int furthest = 0;
        const Watcher watcher{
            .trying = [&](Size, int percent) { furthest = std::max(furthest, percent); }};
        CHECK(has(error_from([&] { Maker(lexicon, recipe, watcher).make(1); }), "found no way"));
        CHECK(furthest < 50);
    }
}

TEST_CASE("the smallest size is found unaided, and a stop keeps the best so far") {
    const Lexicon months(corpus_wording("months12"));
    const Recipe smallest{.sizing = Sizing::Smallest};
    CHECK(puzzle_of(months, smallest, 1) == puzzle_of(months, sized({9, 9}), 1));

    const Lexicon states(corpus_wording("states50"));
    bool stop = false;
    const Watcher watcher{[&] { return stop; }, [&](Size size, int) { stop = size.width < 20; }};
    const int side = Maker(states, smallest, watcher).make(1).value().grid.width();
    CHECK((side >= 19 && side <= 24));
}

TEST_CASE("a message may hold a listed word or a rude one, and reads in order however turned") {
    Wording wording = wording_of("CAT|DOG");
    wording.message = "Hello, cat class!";
    const Lexicon lexicon(wording);
    for (int way = 0; way < 8; ++way) {
        const Orientation turn{(way & 1) != 0, (way & 2) != 0, (way & 4) != 0};
        const CheckedPuzzle puzzle = made(lexicon, sized({9, 7}, {.orientation = turn}), way);
        CHECK(puzzle.fault(true, rude_words()) == "");
        CHECK(puzzle.spare_letters().starts_with(U"HELLOCATCLASS"));
    }
}

TEST_CASE("letters are cells in any script") {
    CHECK(letters_of("St. O'Brien-Ünal ﬁ 7", {}) == split("S T O B R I E N Ü N A L F I 7", ' '));
    CHECK(letters_of("ήλιος", {.strip_accents = true}) == split("Η Λ Ι Ο Σ", ' '));
    CHECK(letters_of("йод", {.strip_accents = true}) == split("Й О Д", ' '));
    CHECK(letters_of("Straße", {.lower_case = true}) == split("s t r a ß e", ' '));
    CHECK(letters_of("किला", {}) == split("कि ला", ' '));
    CHECK(has(error_from([] { Lexicon{wording_of("cat|?!")}; }), "list: \"?!\" cannot be hidden"));
    CHECK(has(error_from([] { Lexicon{wording_of(std::string(101, 'a'))}; }), "limit of 100"));
}

} // namespace fanfold::test
