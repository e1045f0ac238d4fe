// The parts of tools/bench make-wordsearch that must be compiled. Each reads a list, one word a
// line.
//   bench-make-wordsearch time LIST SIDE COUNT        microseconds of CPU for each puzzle
//   bench-make-wordsearch check LIST fair|free COUNT  checks lines of JSON, and prints the last
//   side
#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/wordsearch/maker/lexicon.hpp"
#include "engine/puzzles/wordsearch/maker/series.hpp"
#include "tests/support/wordsearch_check.hpp"

#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>

namespace fanfold {
namespace {

void time_puzzles(const std::vector<std::string>& words, int side, int count) {
    maker::Wording wording;
    for (const std::string& word : words) {
        wording.entries.push_back({word});
    }
    const std::clock_t start = std::clock();
    make_series(maker::Lexicon(wording), {.sizing = maker::Sizing::Exact, .size = {side, side}},
                {.first_seed = 1, .count = count}, {}, [](const maker::Puzzle&) {});
    fmt::print("{:.2f}\n",
               static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC / count);
}

void check_puzzles(const std::vector<std::string>& words, bool fair, int count) {
    int checked = 0;
    std::size_t side = 0;
    for (std::string line; std::getline(std::cin, line); ++checked) {
        const test::CheckedPuzzle puzzle(line);
        if (!std::ranges::equal(puzzle.words, words, {}, [](const test::HiddenWord& word) {
                return to_utf8(word.letters);
            })) {
            throw Error("seed {}: the words are not the list's", puzzle.seed);
        }
        if (const std::string fault = puzzle.fault(fair, test::rude_words()); !fault.empty()) {
            throw Error("seed {}: {}", puzzle.seed, fault);
        }
        side = std::max(puzzle.grid.size(), puzzle.grid.front().size());
    }
    if (checked != count) {
        throw Error("{} puzzles, not {}", checked, count);
    }
    fmt::print("{}\n", side);
}

} // namespace
} // namespace fanfold

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    std::ifstream list(arguments.at(1));
    const std::vector<std::string> words(std::istream_iterator<std::string>(list), {});
    const int count = std::stoi(arguments.at(3));
    if (arguments[0] == "time") {
        fanfold::time_puzzles(words, std::stoi(arguments[2]), count);
    } else {
        fanfold::check_puzzles(words, arguments[2] == "fair", count);
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "bench-make-wordsearch: " << error.what() << '\n';
    return 1;
}
