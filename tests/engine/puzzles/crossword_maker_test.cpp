#include "engine/base/random.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/crossword/maker/maker.hpp"
#include "tests/support/crisscross_check.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace fanfold::test {
namespace {

using namespace crossword;
using Words = std::vector<std::string>;

Words words_in(const std::string& list) {
    return split_lines(slurp(data_path("wordlists/" + list + ".txt")));
}

Answers answers_of(const Words& words) {
    std::vector<maker::Entry> entries;
    for (const std::string& word : words) {
        entries.push_back({word, "Clue for " + word, false, "list"});
    }
    return {entries, {}};
}

Plan exactly(int width, int height) {
    return {.sizing = Sizing::Exact, .size = {width, height}};
}

/// Checks it, and that each clue has gone to its own answer.
CrissCross laid_out(const Words& words, const Plan& plan, std::uint64_t seed = 1,
                    const maker::Watcher& watcher = {}) {
    const Crossword puzzle = make_crossword(answers_of(words), plan, seed, watcher).value();
    CrissCross grid;
    for (int y = 0; y < puzzle.grid.height(); ++y) {
        auto& row = grid.rows.emplace_back();
        for (const Square& square : puzzle.grid.row(y)) {
            CHECK(square.is_white() != square.answer.empty());
            row.push_back(square.answer);
        }
    }
    CHECK(grid.fault(words) == "");
    for (const Entry& entry : puzzle.entries) {
        CHECK(entry.clue == "Clue for " + puzzle.answer_of(entry));
    }
    return grid;
}

std::string refusal(const Words& words, const Plan& plan = {}) {
    return error_from([&] { make_crossword(answers_of(words), plan, 1); });
}

Words random_words(Random& random, std::u32string_view letters, std::size_t count, int shortest,
                   int longest) {
    std::set<std::string> words;
    while (words.size() < count) {
        std::u32string word(shortest + random.below(longest - shortest + 1), U' ');
        std::ranges::generate(word, [&] { return random.pick(letters); });
        words.insert(to_utf8(word));
    }
    return {words.begin(), words.end()};
}

} // namespace

TEST_CASE("the criss-cross checker sees each kind of fault") {
    const auto fault = [](const Words& rows, const Words& words) {
        return CrissCross::from_rows(rows).fault(words);
    };
    CHECK(fault({"CAT", "O..", "W.."}, {"CAT", "COW"}) == "");
    CHECK(CrissCross::from_rows({"CAT", "O.O", "W.P"}).crossings() == 2);
    CHECK(fault({"CAT", "O..", "W.."}, {"CAT", "COW", "AT"}) == "AT is missing");
    CHECK(has(fault({"CAT", "OX.", "W.."}, {"CAT", "COW", "OX"}), "AX is not in the list"));
    CHECK(has(fault({"CAT", "A..", "T.."}, {"CAT"}), "twice"));
    CHECK(fault({"CAT", "...", "COW"}, {"CAT", "COW"}) == "the grid is in 2 pieces");
    CHECK(fault({"CAT.", "...X"}, {"CAT"}) == "the grid is in 2 pieces");
}

TEST_CASE("random lists in several alphabets make sound crosswords of any proportions") {
    // Few letters and short words make nested words, and words side by side, common.
    const std::array<std::u32string_view, 4> alphabets = {U"AB", U"ASTIE", U"АБВГДЕЖЗИЙК",
                                                          U"0123456789"};
    for (int seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const Words words = random_words(random, alphabets[seed % 4], 6 + random.below(14), 2, 8);
        const std::array plans = {exactly(64, 9), exactly(9, 64), exactly(16, 17)};
        const Plan& plan = plans[seed % 3];
        const CrissCross grid = laid_out(words, plan, seed);
        CHECK(Size{grid.width(), grid.height()} == plan.size);
    }
}

TEST_CASE("crowded grids of very short words have no run that is not listed") {
    for (int seed = 0; seed < 8; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        laid_out(random_words(random, U"ABC", 12, 2, 4), {}, seed);
    }
}

TEST_CASE("the default grid is compact, and has more crossings than it needs to hold together") {
    const CrissCross grid = laid_out(words_in("states50"), {});
    CHECK(std::max(grid.width(), grid.height()) <= 27);
    CHECK(grid.crossings() > 60);
}

TEST_CASE("the smallest grids are found for lists that are small enough to reason about") {
    const Plan smallest{.sizing = Sizing::Smallest};
    const auto size_for = [&](const Words& words) {
        const CrissCross grid = laid_out(words, smallest);
        return Size{grid.width(), grid.height()};
    };
    CHECK(size_for({"ALONE"}) == Size{5, 1});
    CHECK(size_for({"CAT", "COW", "TOP", "WEP"}) == Size{3, 3});
    CHECK(size_for({"CATERPILLAR", "ANT", "PIG"}) == Size{11, 3});
    const std::string longest = std::string(63, 'A') + 'B';
    CHECK(size_for({longest, 'B' + std::string(63, 'C')}) == Size{64, 64});
}

TEST_CASE("a chain of words that each meet only the next is joined") {
    Words words;
    for (char32_t link = U'一'; words.size() < 20; link += 3) {
        words.push_back(to_utf8(std::u32string{link, link + 1, link + 2, link + 3}));
    }
    CHECK(laid_out(words, {}).crossings() == 19);
}

TEST_CASE("a seed gives one crossword, whatever the effort, and another seed another") {
    const Words words = words_in("dict25");
    Plan plan = exactly(19, 19);
    const CrissCross first = laid_out(words, plan, 7);
    CHECK(laid_out(words, plan, 8).rows != first.rows);
    plan.effort = 5;
    CHECK(laid_out(words, plan, 7).rows == first.rows);
}

TEST_CASE("words that will not join are named") {
    CHECK(refusal({"CAT", "DOG", "ACT", "GNU", "TAB"}) ==
          "list: \"DOG\", \"GNU\" will not join, having no letter in common with the other words");
    // Only two words can cross at the one A.
    CHECK(has(refusal({"ABCD", "AEFG", "AH"}), "at best, \"AH\" would not join. Leave those out"));
    CHECK(refusal({"CAT", "CATERPILLAR"}, exactly(9, 10)) ==
          "list: \"CATERPILLAR\" has 11 letters, too many for the 9x10 grid");
}

TEST_CASE("more words than the largest grid holds are refused") {
    Words words = words_in("dict1000");
    words.resize(480);
    CHECK(refusal(words).ends_with(
        "more would not join. Use fewer words, as there is no larger grid"));
}

TEST_CASE("a size that is too small is refused with one that works") {
    const Words words = words_in("months12");
    const std::string message = refusal(words, exactly(9, 4));
    REQUIRE(message.starts_with("found no way to join all 12 words in the 9x4 grid: at best, \""));
    const Words sides = split(message.substr(message.rfind(' ')), 'x');
    laid_out(words, exactly(std::stoi(sides.at(0)), std::stoi(sides.at(1))));
}

TEST_CASE("a crossword for the ZX81 keeps to its grid and to twenty answers each way") {
    const Plan tape{.for_zx81 = true};
    CHECK(laid_out({"AT", "TO"}, tape).width() == 5);

    Random random(3);
    const Words words = random_words(random, U"ASTIE", 40, 3, 4);
    const Plan whole{.sizing = Sizing::Exact, .size = {15, 15}, .for_zx81 = true};
    for (int seed = 0; seed < 4; ++seed) {
        CHECK(make_crossword(answers_of(words), whole, seed).value().count(Way::Across) == 20);
    }
    CHECK(refusal(words_in("states50"), tape) ==
          "there are 50 words, and the ZX81's Crossword holds 20 across and 20 down");
    CHECK(has(refusal({"INCOMPREHENSIBLE", "INK"}, tape), "too many for the ZX81's 15x15 grid"));
    CHECK(refusal({"INK"}, {.sizing = Sizing::Exact, .size = {16, 9}, .for_zx81 = true}) ==
          "a 16x9 grid is larger than the ZX81's 15x15");
    Words capitals = words_in("capitals50");
    capitals.resize(36);
    CHECK(has(refusal(capitals, tape), "would not join. Use fewer words"));
}

TEST_CASE("a stop keeps the best crossword so far") {
    const Words words = words_in("states50");
    const Plan smallest{.sizing = Sizing::Smallest};
    bool stop = false;
    const maker::Watcher watcher{[&] { return stop; },
                                 [&](Size size, int) { stop = stop || size.width < 28; }};
    CHECK(laid_out(words, smallest, 1, watcher).width() >= 27);
    CHECK(!make_crossword(answers_of(words), smallest, 1, watcher));
}

TEST_CASE("answers lose their spaces and repeats, and phrases bring letter counts") {
    const auto counts = [](const std::vector<maker::Entry>& entries) {
        std::string all;
        for (const Answer& answer : Answers(entries, {}).words) {
            all += fmt::format("{}:{} ", join(answer.letters, ""), answer.enumeration);
        }
        return all;
    };
    CHECK(counts({{"o'clock"}, {"Straße"}, {"cat"}, {"Cat"}}) == "OCLOCK: STRASSE: CAT: ");
    CHECK(counts({{"St. Ives"}, {"T-Rex"}, {"tea", "Drink (3)"}, {"art", "Since (1981)"}}) ==
          "STIVES:2,4 TREX:1-3 TEA: ART:3 ");

    const std::vector<maker::Entry> twice = {{"cat", "Pet"}, {"CAT", "Whip", false, "line 2"}};
    CHECK(Answers(twice, {}).notices ==
          Words{"line 2: \"CAT\" repeats \"cat\" and is merged with it, under the first clue"});
    CHECK(has(refusal({"CAT", "A"}), "list: \"A\" cannot be an answer"));
    CHECK(has(refusal({std::string(65, 'A')}), "at most 64 squares a side"));
    Random random(1);
    CHECK(refusal(random_words(random, U"ASTIE", 501, 5, 6)) ==
          "list: more words than the limit of 500");
}

} // namespace fanfold::test
