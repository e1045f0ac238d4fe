#include "engine/puzzles/crossword/crossword.hpp"

#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"

#include <utility>

namespace fanfold::crossword {
namespace {

/// Whether a word runs on into `at` from the square before it.
bool continues_into(const Squares& grid, Point at, Way way) {
    const Point before = at - step_of(way);
    return grid.contains(at) && grid.contains(before) && grid[at].is_white() &&
           grid[before].is_white() &&
           !(way == Way::Across ? grid[at].bar_left : grid[at].bar_above);
}

} // namespace

std::string Entry::name() const {
    return fmt::format("{} {}", number, name_of(way));
}

std::string Entry::full_clue() const {
    return enumeration.empty() || hides_enumeration ? clue
                                                    : fmt::format("{} ({})", clue, enumeration);
}

bool Crossword::is_walled_in(Point at) const {
    return std::ranges::all_of(
        ways, [&](Way way) { return is_white(at - step_of(way)) && is_white(at + step_of(way)); });
}

const Entry* Crossword::entry_at(Point start, Way way) const {
    const auto found = std::ranges::find_if(
        entries, [&](const Entry& entry) { return entry.start == start && entry.way == way; });
    return found == entries.end() ? nullptr : &*found;
}

Entry* Crossword::entry_at(Point start, Way way) {
    return const_cast<Entry*>(std::as_const(*this).entry_at(start, way));
}

std::size_t Crossword::count(Way way) const {
    return std::ranges::count(entries, way, &Entry::way);
}

std::string Crossword::answer_of(const Entry& entry) const {
    std::string answer;
    for (int index = 0; index < entry.length; ++index) {
        answer += grid[entry.square(index)].answer;
    }
    return answer;
}

Matrix<int> Crossword::numbers() const {
    Matrix<int> numbers(grid.size());
    for (const Entry& entry : entries) {
        numbers[entry.start] = entry.number;
    }
    return numbers;
}

bool Crossword::has_solution() const {
    return std::ranges::none_of(grid.values(), [](const Square& square) {
        return square.is_white() && square.answer.empty();
    });
}

bool Crossword::shows_enumerations() const {
    return std::ranges::any_of(entries,
                               [](const Entry& entry) { return entry.full_clue() != entry.clue; });
}

bool Crossword::hides_enumerations() const {
    return std::ranges::any_of(entries, &Entry::hides_enumeration);
}

bool Crossword::has_rebus() const {
    return std::ranges::any_of(
        grid.values(), [](const Square& square) { return to_utf32(square.answer).size() > 1; });
}

bool Crossword::has_bars() const {
    return std::ranges::any_of(
        grid.values(), [](const Square& square) { return square.bar_left || square.bar_above; });
}

bool Crossword::has_circles() const {
    return std::ranges::any_of(grid.values(), &Square::circled);
}

bool Crossword::has_missing_squares() const {
    return std::ranges::count(grid.values(), Square::Kind::Missing, &Square::kind) > 0;
}

std::vector<Entry> find_entries(const Squares& grid) {
    std::vector<Entry> entries;
    for (const Point at : places_in(grid.size())) {
        const int number = entries.empty() ? 1 : entries.back().number + 1;
        for (const Way way : ways) {
            if (continues_into(grid, at, way)) {
                continue;
            }
            Entry entry{.number = number, .way = way, .start = at, .length = 1};
            while (continues_into(grid, entry.square(entry.length), way)) {
                ++entry.length;
            }
            if (entry.length > 1) {
                entries.push_back(std::move(entry));
            }
        }
    }
    return entries;
}

void note(Changes& changes, std::string change) {
    if (std::ranges::find(changes, change) == changes.end()) {
        changes.push_back(std::move(change));
    }
}

void require_length_within(std::string_view text, std::size_t limit, std::string_view what) {
    if (text.size() > limit && to_utf32(text).size() > limit) {
        throw Error("{} is too long: the limit is {} characters", what, limit);
    }
}

void require_within_limits(std::int64_t width, std::int64_t height) {
    if (std::min(width, height) < 1 || std::max(width, height) > side_limit) {
        throw Error("the grid is {}x{}: each side must be from 1 to {}", width, height, side_limit);
    }
}

void require_within_limits(const Crossword& puzzle) {
    require_length_within(puzzle.title, text_limit, "the title");
    require_length_within(puzzle.author, text_limit, "the author's name");
    require_length_within(puzzle.copyright, text_limit, "the copyright notice");
    require_length_within(puzzle.notes, notes_limit, "the note");
    for (const Square& square : puzzle.grid.values()) {
        require_length_within(square.answer, answer_limit, "the answer in one square");
    }
    for (const Entry& entry : puzzle.entries) {
        require_length_within(entry.full_clue(), text_limit, "the clue for " + entry.name());
        require_length_within(entry.enumeration, text_limit, "a letter count");
    }
}

} // namespace fanfold::crossword
