#include "engine/puzzles/wordsearch/cipher.hpp"
#include "engine/puzzles/wordsearch/grid.hpp"
#include "engine/puzzles/wordsearch/orientation.hpp"

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <set>

namespace fanfold::test {

TEST_CASE("a word fits on empty cells and its own letters, inside the grid") {
    Grid grid({4, 3});
    write_word(grid, U"CAT", {{0, 0}, Direction::E});
    CHECK(row_text(grid, 0, " ", '.') == "C A T .");
    CHECK(fit(grid, U"ACE", {{1, 0}, Direction::SE}) == 1);
    CHECK(fit(grid, U"DOG", {{3, 2}, Direction::N}) == 0);
    CHECK_FALSE(fit(grid, U"DOG", {{0, 0}, Direction::S}));
    CHECK_FALSE(fit(grid, U"ACES", {{1, 0}, Direction::S}));
}

TEST_CASE("a quarter turn clockwise takes the bottom left cell to the top left") {
    const Orientation clockwise{.mirror_y = true, .transpose = true};
    CHECK(clockwise.shown_size({5, 2}) == Size{2, 5});
    CHECK(clockwise.shown_at({0, 1}, {5, 2}) == Point{0, 0});
    CHECK(clockwise.source_of({1, 4}, {5, 2}) == Point{4, 0});
}

TEST_CASE("C15: a cipher is one to one and leaves no letter standing for itself") {
    CHECK(rc::check([](std::uint64_t seed) {
        Random random(seed);
        const std::u32string secret = Cipher(capital_letters, random).encipher(capital_letters);
        RC_ASSERT(std::set(secret.begin(), secret.end()).size() == 26U);
        RC_ASSERT(std::ranges::equal(secret, capital_letters, std::not_equal_to{}));
    }));
}

} // namespace fanfold::test
