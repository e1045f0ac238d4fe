#include "tests/support/process.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {

// The files in tests/data/seeds are Fanfold's own output, and ordinary25.txt is release 1.0.0's.
// They guard against change, and no more.
TEST_CASE("a seed of make wordsearch keeps giving its puzzle, roomy or tight") {
    CHECK(run_fanfold({"make", "wordsearch", data_path("wordlists/ordinary25.txt"), "--seed", "7"})
              .out == slurp(data_path("seeds/ordinary25.txt")));
    CHECK(run_fanfold({"make", "wordsearch", data_path("wordlists/states50.txt"), "--seed", "3",
                       "--size", "19"})
              .out == slurp(data_path("seeds/states50.txt")));
}

} // namespace fanfold::test
