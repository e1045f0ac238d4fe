#pragma once

#include "engine/base/text.hpp"
#include "engine/formats/wordsearch/puzzle_json.hpp"
#include "engine/puzzles/wordsearch/maker/maker.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/wordsearch_check.hpp"

namespace fanfold::test {

/// The words of a line, which `|` separates.
inline maker::Wording wording_of(std::string_view words, char separator = '|') {
    maker::Wording wording;
    for (const std::string& word : split(trim(words), separator)) {
        wording.entries.push_back({.text = word, .place = "list"});
    }
    return wording;
}

inline maker::Wording corpus_wording(const std::string& name) {
    return wording_of(slurp(data_path("wordlists/" + name + ".txt")), '\n');
}

inline maker::Recipe sized(Size size, maker::Rules rules = {}) {
    return {.sizing = maker::Sizing::Exact, .size = size, .rules = rules};
}

inline maker::Puzzle puzzle_of(const maker::Lexicon& lexicon, const maker::Recipe& recipe,
                               std::uint64_t seed, int threads = 1) {
    const maker::Watcher watcher;
    return maker::Maker(lexicon, recipe, watcher, threads).make(seed).value();
}

/// A puzzle as the independent checker sees it.
inline CheckedPuzzle made(const maker::Lexicon& lexicon, const maker::Recipe& recipe,
                          std::uint64_t seed, maker::Listing listing = maker::Listing::Words) {
    return CheckedPuzzle(
        std::string(maker::PuzzleJson(lexicon, listing).line(puzzle_of(lexicon, recipe, seed))));
}

} // namespace fanfold::test
