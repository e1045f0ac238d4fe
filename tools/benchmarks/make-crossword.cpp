// The checker of tools/bench make-crossword. Given a list, one word a line, and an ipuz file on
// standard input, it describes the grid, and exits with 1 unless that is a sound one of all the
// words.
#include "tests/support/crisscross_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    std::ifstream list(arguments.at(0));
    const std::vector<std::string> words(std::istream_iterator<std::string>(list), {});
    const auto grid =
        fanfold::test::CrissCross::from_ipuz({std::istreambuf_iterator<char>(std::cin), {}});
    const std::vector<std::string> runs = grid.runs();
    const auto missing_from = [](const auto& these, const auto& those) {
        return std::ranges::count_if(these, [&](const std::string& word) {
            return std::ranges::find(those, word) == those.end();
        });
    };
    // Width, height, crossings, words dropped, runs not listed, pieces.
    fmt::print("{} {} {} {} {} {}\n", grid.width(), grid.height(), grid.crossings(),
               missing_from(words, runs), missing_from(runs, words), grid.islands());
    return grid.fault(words).empty() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
}
