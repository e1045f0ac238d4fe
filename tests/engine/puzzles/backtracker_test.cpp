#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/puzzles/wordsearch/backtracker.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

#include <map>

namespace fanfold {
namespace {

using Words = std::vector<std::u32string>;
using Verdict = Backtracker::Verdict;

constexpr std::int64_t plenty = 1'000'000'000;

Backtracker solved(const Words& words, Backtracker::Rules rules, std::uint32_t seed = 1) {
    Backtracker search(words, rules, seed);
    REQUIRE(search.search(plenty) == Verdict::Fitted);
    return search;
}

/// The rules again, from the description of the source, sharing nothing with the search.
/// A grid is a string of rows; it comes back empty if the word will not go there.
std::u32string laid(std::u32string cells, Size size, const std::u32string& word, Point at,
                    int bit) {
    constexpr std::array east = {1, 1, 0, -1, -1, -1, 0, 1};
    constexpr std::array south = {0, 1, 1, 1, 0, -1, -1, -1};
    for (const char32_t letter : word) {
        if (!size.contains(at)) {
            return {};
        }
        char32_t& cell = cells[at.y * size.width + at.x];
        if (cell != ' ' && cell != letter) {
            return {};
        }
        cell = letter;
        at = {at.x + east[bit], at.y + south[bit]};
    }
    return cells;
}

bool brute_force(const std::u32string& cells, Size size, std::span<const std::u32string> words,
                 int directions) {
    for (int place = 0; place < 8 * size.area() && !words.empty(); ++place) {
        if ((directions >> place % 8 & 1) != 0) {
            const Point at{place / 8 % size.width, place / 8 / size.width};
            const std::u32string next = laid(cells, size, words.front(), at, place % 8);
            if (!next.empty() && brute_force(next, size, words.subspan(1), directions)) {
                return true;
            }
        }
    }
    return words.empty();
}

Words random_words(Random& random, int most, int longest, std::u32string_view letters) {
    Words words(1 + random.below(most));
    for (std::u32string& word : words) {
        for (int length = 1 + random.below(longest); length > 0; --length) {
            word += random.pick(letters);
        }
    }
    return words;
}

void check_key(const Backtracker& search, const Words& longest_first, int directions) {
    const Size size = search.grid().size();
    std::u32string cells(size.area(), ' ');
    Words order;
    for (const auto& [word, place] : search.placed()) {
        const int bit = static_cast<int>(place.direction);
        REQUIRE((directions >> bit & 1) == 1);
        cells = laid(cells, size, word, place.start, bit);
        REQUIRE_FALSE(cells.empty());
        order.push_back(word);
    }
    std::ranges::replace(cells, U' ', empty_cell);
    CHECK(std::ranges::equal(cells, search.grid().values()));
    CHECK(order == longest_first);
}

TEST_CASE("A8: the search agrees with brute force, with and without Try to Overlap") {
    Random random(1994);
    std::map<bool, int> answers;
    for (int round = 0; round < 1500; ++round) {
        CAPTURE(round);
        const Size size{2 + random.below(2), 2 + random.below(2)};
        const int directions = 1 + random.below(255);
        const Words words = random_words(random, 5, 3, round % 4 == 0 ? U"ABC " : U"ABCDEF");
        Words sorted = words;
        std::ranges::stable_sort(sorted, std::greater{}, &std::u32string::size);
        const bool fits = brute_force(std::u32string(size.area(), ' '), size, sorted, directions);
        ++answers[fits];
        for (const bool overlap : {false, true}) {
            Backtracker search(words, {size, DirectionBits(directions), overlap}, random.next());
            REQUIRE(search.search(plenty) == (fits ? Verdict::Fitted : Verdict::Impossible));
            if (fits) {
                check_key(search, sorted, directions);
            }
        }
    }
    CHECK(answers[true] > 300);
    CHECK(answers[false] > 300);
}

TEST_CASE("A8: pruning, and stopping to poll, change no key") {
    Random random(62);
    int shortened = 0;
    for (int round = 0; round < 1500; ++round) {
        CAPTURE(round);
        const Words words = random_words(random, 9, 4, round % 3 == 0 ? U"ABCDE " : U"ABCDEFGH");
        Backtracker::Rules rules{{4, 3}, DirectionBits(random.below(256)), round % 2 == 1};
        Backtracker pruned(words, rules, round);
        rules.prune = false;
        Backtracker plain(words, rules, round);
        while (pruned.search(1) == Verdict::Undecided) {
        }
        REQUIRE(plain.search(plenty) == pruned.search(1));
        CHECK(plain.placed() == pruned.placed());
        const bool found = !pruned.placed().empty();
        shortened += found && pruned.places_tried() < plain.places_tried() ? 1 : 0;
    }
    CHECK(shortened > 20);
}

TEST_CASE("A8 A11: CAT, ACE and DOG fit in 3 by 3, which the original's overlap missed") {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        for (const bool overlap : {false, true}) {
            const Words words = {U"CAT", U"ACE", U"DOG"};
            check_key(solved(words, {{3, 3}, 0xFF, overlap}, seed), words, 0xFF);
        }
    }
}

TEST_CASE("A8: the scan is as uneven as the original's") {
    constexpr int runs = 20'000;
    const auto percent = [](int directions, auto wanted) {
        int count = 0;
        for (int seed = 0; seed < runs; ++seed) {
            Backtracker search(Words{U"ABCDEFGH"}, {{10, 10}, DirectionBits(directions)}, seed);
            search.search(plenty);
            count += wanted(search.placed().front().place) ? 1 : 0;
        }
        return 100.0 * count / runs;
    };
    const auto runs_to = [](Direction direction) {
        return [direction](Placement place) { return place.direction == direction; };
    };
    // Measured on the original's routine.
    CHECK(std::abs(percent(0xFF, runs_to(Direction::SE)) - 3.7) < 1);
    CHECK(std::abs(percent(0xFF, runs_to(Direction::W)) - 21.3) < 1);
    CHECK(std::abs(percent(0b101, runs_to(Direction::E)) - 87) < 1.5);
    CHECK(std::abs(percent(1, [](Placement place) { return place.start.x == 0; }) - 80) < 1);
}

TEST_CASE("A8: the scan goes along a row, down the rows, then to the next direction") {
    const ScanOrder order({3, 3}, 2, 0b100001);
    std::string seen;
    Placement place = order.at_or_after({{2, 1}, Direction::E});
    for (int left = order.count(); left > 0; --left, place = order.after(place)) {
        seen += std::string(name_of(place.direction)) + std::to_string(place.start.x) +
                std::to_string(place.start.y) + ' ';
    }
    CHECK(seen == "E02 E12 NW11 NW21 NW12 NW22 E00 E10 E01 E11 ");
}

TEST_CASE("A8: cheap proofs try no place at all") {
    Backtracker too_long(Words{U"OX", U"BADGER"}, {{1000, 5}, 0b100}, 1);
    CHECK(too_long.search(0) == Verdict::Impossible);
    CHECK(too_long.overlong_word() == U"BADGER");

    Backtracker too_many(Words{U"ABC", U"DEF", U"GHI", U"AAB"}, {{3, 3}}, 1);
    CHECK(too_many.search(0) == Verdict::Impossible);
    CHECK_FALSE(too_many.overlong_word());
}

TEST_CASE("A8: a word may lie on another, and a space takes an empty cell") {
    CHECK(solved({U"AB", U"AB", U"CD", U"", U"D"}, {{2, 2}, 1}).placed().size() == 4);
    CHECK(row_text(solved({U"A B"}, {{3, 1}, 1}).grid(), 0) == "A B");
    CHECK(row_text(solved({U"A B", U"X"}, {{3, 1}, 1}).grid(), 0) == "AXB");
    CHECK(Backtracker(Words{U"AXB", U"A B"}, {{3, 1}, 1}, 1).search(plenty) == Verdict::Impossible);
}

TEST_CASE("A11: Try to Overlap takes the first overlapping place of the scan") {
    const Words words = {U"GIRAFFE", U"TIGER"};
    int crossed_by_luck = 0;
    for (std::uint32_t seed = 0; seed < 300; ++seed) {
        const Backtracker eager = solved(words, {{9, 9}, 0xFF, true}, seed);
        const Backtracker plain = solved(words, {{9, 9}, 0xFF, false}, seed);
        REQUIRE(eager.placed().front() == plain.placed().front());

        Grid first({9, 9}, empty_cell);
        write_word(first, words[0], plain.placed()[0].place);
        const ScanOrder order({9, 9}, 5, 0xFF);
        Placement expected = plain.placed()[1].place;
        crossed_by_luck += fit(first, words[1], expected) > 0 ? 1 : 0;
        while (fit(first, words[1], expected).value_or(0) == 0) {
            expected = order.after(expected);
        }
        CHECK(eager.placed()[1].place == expected);
    }
    CHECK(crossed_by_luck < 100);
}

TEST_CASE("A15: the work for 50 words does not grow with the grid") {
    Words words;
    for (const std::string& line :
         split_lines(test::slurp(test::data_path("wordlists/dict50.txt")))) {
        words.push_back(to_utf32(line));
    }
    for (const bool overlap : {false, true}) {
        const Backtracker search = solved(words, {{1000, 1000}, 0xFF, overlap});
        CHECK(search.placed().size() == 50);
        CHECK(search.places_tried() < 100'000);
    }
}

} // namespace
} // namespace fanfold
