#include "engine/base/text.hpp"
#include "engine/puzzles/crossword/references.hpp"
#include "engine/puzzles/crossword/zx81_rules.hpp"
#include "tests/support/crosswords.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/paths.hpp"

#include <doctest/doctest.h>

using namespace fanfold;
using namespace fanfold::crossword;
using namespace fanfold::test;

namespace {

std::string answers_of(const Crossword& puzzle, const std::vector<Entry>& entries) {
    std::string text;
    for (const Entry& entry : entries) {
        text += fmt::format("{}{} ", entry.number, puzzle.answer_of(entry));
    }
    return text;
}

std::string refusal_of(const Crossword& puzzle) {
    Changes changes;
    return error_from([&] { fit_for_zx81(puzzle, changes); });
}

} // namespace

TEST_CASE("entries are numbered in reading order, and the listing takes down ones by column") {
    const Crossword puzzle = seven();
    CHECK(answers_of(puzzle, puzzle.entries) ==
          "1CAT 1CAB 2TIDES 3BOW 3BRICK 4WEEDY 5BEDTIME 6OWS 6OAK 7KEY 8KIT 9AXE ");
    CHECK(answers_of(puzzle, in_listing_order(puzzle, Way::Down)) ==
          "1CAB 6OAK 2TIDES 3BRICK 4WEEDY ");
}

TEST_CASE("a bar ends an entry") {
    Crossword puzzle = crossword_of("ABCDE");
    puzzle.grid[{2, 0}].bar_left = true;
    CHECK(answers_of(puzzle, find_entries(puzzle.grid)) == "1AB 2CDE ");
}

TEST_CASE("X10: fitting a puzzle to the ZX81 names everything that it changes") {
    Crossword puzzle = crossword_of("CAFÉ A##L");
    puzzle.author = puzzle.copyright = puzzle.notes = "x";
    puzzle.grid[{0, 0}].circled = true;
    puzzle.grid[{1, 1}].kind = Square::Kind::Missing;
    puzzle.entries[0].clue = "Zoë’s “R&B” bar—£5!";
    puzzle.entries[1].enumeration = "two words";
    Changes changes;
    const Crossword fitted = fit_for_zx81(puzzle, changes);

    CHECK(grid_text(fitted) == "CAFE# A##L# ##### ##### #####");
    CHECK(fitted.entries[0].full_clue() == "ZOES \"R+B\" BAR-£5. (4)");
    for (const char* change : {"4x2 grid was padded to 5x5", "shape", "circles", "author",
                               "copyright", "note", "capitals", "É as E", "’ left out", "& as +",
                               "1 letter count cut to 7 characters: 1 Down"}) {
        CHECK_MESSAGE(has(join(changes, "\n"), change), change);
    }

    changes.clear();
    CHECK(fit_for_zx81(fitted, changes) == fitted);
    CHECK(changes.empty());
}

TEST_CASE("X10: a clue that names another gives its line and column") {
    // 1 is at 1,A and 2 Down at 1,C. 3 Across is at 3,A.
    const auto located = [](const std::string& clue) {
        Crossword puzzle = crossword_of("CAT A#O BOW");
        puzzle.entries[0].clue = clue;
        Changes changes;
        puzzle = fit_for_zx81(puzzle, changes);
        locate_references(puzzle, changes);
        locate_references(puzzle, changes);
        return puzzle.entries[0].clue;
    };
    CHECK(located("See 2 Down") == "SEE 2 DOWN (1,C)");
    CHECK(located("See 3") == "SEE 3 (3,A)");
    CHECK(located("see 2d, 3a") == "SEE 2D (1,C), 3A (3,A)");
    CHECK(located("With 3-Across, a 2dn?") == "WITH 3-ACROSS (3,A), A 2DN (1,C)?");
    CHECK(located("Like 1- and 3-Across") == "LIKE 1- (1,A) AND 3-ACROSS (3,A)");
    CHECK(located("1/2 down") == "1 (1,A)/2 DOWN (1,C)");
    for (const char* clue : {"3 DOWN", "2 DOWNING ST", "SEE 2 STARS", "2D SHAPE", "1.2 DOWN",
                             "1,002 DOWN", "$2 DOWN", "SEE 99999999999999999999", "1, 2, 3", "2"}) {
        CHECK(located(clue) == clue);
    }
}

TEST_CASE("X10: what cannot be played is refused by name") {
    const auto with_square = [](Square square) {
        Crossword puzzle = seven();
        puzzle.grid[{1, 0}] = std::move(square);
        return puzzle;
    };
    CHECK(has(refusal_of(crossword_of("ABCDEFGHIJKLMNOP")), "16x1, larger than the ZX81's 15x15"));
    CHECK(has(refusal_of(with_square({.answer = "AT"})), "rebus"));
    CHECK(has(refusal_of(with_square({.answer = "A", .bar_left = true})), "bars"));
    CHECK(has(refusal_of(with_square({})), "no solution"));
    CHECK(has(refusal_of(with_square({.answer = "Ж"})), "the character Ж"));
    CHECK(has(refusal_of(with_square({.answer = "ß"})), "the character ß"));
    CHECK(refusal_of(with_square({.answer = "?"})).empty());
}
