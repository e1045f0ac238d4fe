#include "engine/puzzles/crossword/zx81_rules.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/base/zx81_codes.hpp"

#include <set>
#include <utility>

namespace fanfold::crossword {
namespace {

/// Of the characters or clues that one change affects.
constexpr std::size_t max_named = 12;

void require_playable(const Crossword& puzzle) {
    const auto [width, height] = puzzle.grid.size();
    if (std::max(width, height) > largest_side) {
        throw Error("the grid is {0}x{1}, larger than the ZX81's {2}x{2}", width, height,
                    largest_side);
    }
    if (puzzle.has_bars()) {
        throw Error("the grid has bars between squares, which the ZX81 cannot show");
    }
    if (puzzle.has_rebus()) {
        throw Error("the grid has a rebus, and the ZX81 holds one letter in a square");
    }
    if (!puzzle.has_solution()) {
        throw Error("the puzzle has no solution, which the ZX81 needs to check answers");
    }
}

/// The ZX81 writes 10² as 10**2, which a caret becomes; without one it would be 102.
std::string with_carets(std::string_view text) {
    constexpr std::u32string_view powers = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
    std::u32string marked;
    for (const char32_t c : to_utf32(text)) {
        if (powers.find(c) != powers.npos && !marked.empty() &&
            powers.find(marked.back()) == powers.npos) {
            marked += '^';
        }
        marked += c;
    }
    return to_utf8(marked);
}

/// Transliterates, and remembers what that changed.
class Speller {
public:
    void respell(std::string& text) {
        for (const char32_t c : to_utf32(text)) {
            if (!zx81::code_of(ascii_upper(c))) {
                lacking_.insert(c);
            }
        }
        recased_ |= text != ascii_upper(text);
        text = trim_right(zx81::transliterate(with_carets(text)));
    }

    void respell(Square& square) {
        const std::string letter = square.answer;
        respell(square.answer);
        const bool near = to_utf32(square.answer).size() == 1 && square.answer != "█" &&
                          (square.answer != "?" || letter == "?");
        if (square.is_white() && !near) {
            throw Error("the grid has the character {}, which the ZX81 lacks", printable(letter));
        }
    }

    void report(Changes& changes) const {
        if (recased_) {
            changes.emplace_back("the text is now in capitals");
        }
        std::vector<std::string> examples;
        for (const char32_t c : lacking_) {
            const std::string shown = zx81::stand_in(c);
            examples.push_back(fmt::format(
                "{} {}", is_control(c) ? fmt::format("U+{:04X}", std::uint32_t{c}) : to_utf8(c),
                trim(shown).empty() ? "left out" : "as " + std::string(trim(shown))));
        }
        if (!examples.empty()) {
            changes.push_back("characters that the ZX81 lacks were replaced: " +
                              join_first(examples, max_named));
        }
    }

private:
    std::set<char32_t> lacking_;
    bool recased_ = false;
};

/// Growing to the right and downwards leaves every entry where it was.
void square_off(Crossword& puzzle, Changes& changes) {
    const Size size = puzzle.grid.size();
    const int side = std::max({size.width, size.height, smallest_side});
    if (size != Size{side, side}) {
        changes.push_back(fmt::format("the {0}x{1} grid was padded to {2}x{2} with black squares",
                                      size.width, size.height, side));
    }
    if (puzzle.has_missing_squares()) {
        changes.emplace_back("squares outside the grid's shape are now black");
    }
    if (puzzle.has_circles()) {
        changes.emplace_back("circles were dropped");
    }
    Squares grid({side, side}, {.kind = Square::Kind::Black});
    for (const Point at : places_in(size)) {
        if (puzzle.grid[at].is_white()) {
            grid[at] = {.answer = puzzle.grid[at].answer};
        }
    }
    puzzle.grid = std::move(grid);
}

void drop(std::string& text, std::string_view what, Changes& changes) {
    if (!text.empty()) {
        changes.push_back(fmt::format("{} was dropped", what));
        text.clear();
    }
}

/// Whether anything was lost.
bool cut(std::string& text, std::size_t length) {
    const std::size_t before = trim_right(text).size();
    text = cut_to(text, length);
    return text.size() < before;
}

void cut_each(Crossword& puzzle, std::string Entry::*text, std::size_t length,
              std::string_view what, Changes& changes) {
    std::vector<std::string> names;
    for (Entry& entry : puzzle.entries) {
        if (cut(entry.*text, length)) {
            names.push_back(entry.name());
        }
    }
    if (!names.empty()) {
        changes.push_back(fmt::format("{} cut to {} characters: {}", counted(names.size(), what),
                                      length, join_first(names, max_named)));
    }
}

} // namespace

std::vector<Entry> in_listing_order(const Crossword& puzzle, Way way) {
    std::vector<Entry> entries = puzzle.entries;
    std::erase_if(entries, [&](const Entry& entry) { return entry.way != way; });
    if (way == Way::Down) {
        std::ranges::stable_sort(entries, {}, [](const Entry& entry) { return entry.start.x; });
    }
    return entries;
}

std::string cut_to(std::string_view text, std::size_t length) {
    return std::string(trim_right(to_utf8(to_utf32(text).substr(0, length))));
}

void cut_clues(Crossword& puzzle, std::size_t length, Changes& changes) {
    cut_each(puzzle, &Entry::clue, length, "clue", changes);
}

Crossword fit_for_zx81(Crossword puzzle, Changes& changes) {
    require_playable(puzzle);
    square_off(puzzle, changes);
    drop(puzzle.author, "the author's name", changes);
    drop(puzzle.copyright, "the copyright notice", changes);
    drop(puzzle.notes, "the note", changes);

    Speller speller;
    speller.respell(puzzle.title);
    for (Square& square : puzzle.grid.values()) {
        speller.respell(square);
    }
    for (Entry& entry : puzzle.entries) {
        speller.respell(entry.clue);
        speller.respell(entry.enumeration);
        if (std::exchange(entry.hides_enumeration, false)) {
            note(changes, "hidden letter counts were dropped: the ZX81 shows each answer's length");
            entry.enumeration.clear();
        }
        if (entry.enumeration.empty()) {
            entry.enumeration = std::to_string(entry.length);
        }
    }
    speller.report(changes);

    if (cut(puzzle.title, screenful)) {
        changes.push_back(fmt::format("the title was cut to {} characters", screenful));
    }
    cut_each(puzzle, &Entry::enumeration, enumeration_length, "letter count", changes);
    return puzzle;
}

} // namespace fanfold::crossword
