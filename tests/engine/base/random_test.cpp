#include "engine/base/random.hpp"

#include <doctest/doctest.h>

#include <array>

namespace fanfold::test {

TEST_CASE("Random gives the sequence published for PCG32 with seed 42 and stream 54") {
    Random random(42, 54);
    for (const std::uint32_t expected :
         {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U, 0xbfa4784bU, 0xcbed606eU}) {
        CHECK(random.next() == expected);
    }
}

TEST_CASE("a range is the high half of the draw times the count") {
    Random random(42, 54);
    CHECK(random.below(1000) == 630); // 0xa15c02b7 / 2^32 = 0.6303
    CHECK(random.below(26) == 12);    // 0x7b47f409 / 2^32 = 0.4816
}

TEST_CASE("a shuffle puts each value in each place about equally often") {
    Random random(1);
    std::array<int, 4> first{};
    for (int round = 0; round < 8000; ++round) {
        std::array values = {0, 1, 2, 3};
        random.shuffle(values);
        ++first[values[0]];
    }
    for (const int count : first) {
        CHECK(count == doctest::Approx(2000).epsilon(0.08));
    }
}

} // namespace fanfold::test
