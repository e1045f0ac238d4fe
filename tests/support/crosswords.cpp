#include "tests/support/crosswords.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <fmt/core.h>

#include <map>

namespace fanfold::test {

using namespace crossword;

Crossword crossword_of(std::string_view rows) {
    const std::vector<std::string> lines = split(rows, ' ');
    const Size size{static_cast<int>(to_utf32(lines[0]).size()), static_cast<int>(lines.size())};
    Crossword puzzle{.grid = Squares(size)};
    for (const Point at : places_in(size)) {
        const char32_t letter = to_utf32(lines[at.y])[at.x];
        puzzle.grid[at] =
            letter == '#' ? Square{.kind = Square::Kind::Black} : Square{.answer = to_utf8(letter)};
    }
    puzzle.entries = find_entries(puzzle.grid);
    for (Entry& entry : puzzle.entries) {
        entry.clue = entry.name();
    }
    return puzzle;
}

std::string grid_text(const Crossword& puzzle) {
    std::vector<std::string> rows(puzzle.grid.height());
    for (const Point at : places_in(puzzle.grid.size())) {
        const Square& square = puzzle.grid[at];
        const char* mark = square.kind == Square::Kind::Black ? "#" : "_";
        rows[at.y] += square.is_white() ? to_utf8(to_utf32(square.answer + '?')[0]) : mark;
    }
    return join(rows, " ");
}

Crossword random_crossword(Random& random, Size size, std::u32string_view characters) {
    const auto word = [&](int longest) {
        std::u32string text(1 + random.below(longest), ' ');
        std::ranges::generate(text, [&] { return random.pick(characters); });
        return to_utf8(text);
    };
    const auto phrase = [&] {
        const std::string first = word(30);
        return first + ' ' + word(30);
    };
    Crossword puzzle{.title = phrase(), .grid = Squares(size)};
    for (Square& square : puzzle.grid.values()) {
        square =
            random.below(4) == 0 ? Square{.kind = Square::Kind::Black} : Square{.answer = word(1)};
    }
    puzzle.entries = find_entries(puzzle.grid);
    for (Entry& entry : puzzle.entries) {
        entry.clue = phrase();
        entry.enumeration = fmt::format("1,{}", entry.length - 1);
    }
    return puzzle;
}

Crossword seven() {
    Crossword puzzle = crossword_of("CAT#BOW A#I#R#E BEDTIME ##E#C#D OWS#KEY A###### KIT#AXE");
    puzzle.title = "SUNDAY SHEET NO. 7";
    const std::map<std::string, std::string> clues = {
        {"CAT", "PURRING PET"},
        {"BOW", "ARROW LAUNCHER"},
        {"BEDTIME", "WHEN THE LIGHTS GO OUT AND THE STORY ENDS"},
        {"OWS", "CRIES OF PAIN"},
        {"KEY", "LOCK OPENER"},
        {"KIT", "SET OF TOOLS"},
        {"AXE", "CHOPPER"},
        {"CAB", "TAXI"},
        {"OAK", "ACORN TREE"},
        {"TIDES", "THEY EBB AND FLOW"},
        {"BRICK", "WALL BLOCK"},
        {"WEEDY", "OVERGROWN, AS A NEGLECTED GARDEN PATH MAY BE (BY LATE SUMMER)"}};
    for (Entry& entry : puzzle.entries) {
        entry.clue = clues.at(puzzle.answer_of(entry));
        entry.enumeration = entry.length == 7 ? "3,4" : std::to_string(entry.length);
    }
    return puzzle;
}

} // namespace fanfold::test
