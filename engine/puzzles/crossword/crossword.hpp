#pragma once

#include "engine/base/geometry.hpp"

#include <array>
#include <cstdint>
#include <string>

namespace fanfold::crossword {

/// Limits on a puzzle from any file. The lengths are in characters.
constexpr int side_limit = 64;
constexpr std::size_t answer_limit = 32;
constexpr std::size_t text_limit = 2000;
constexpr std::size_t notes_limit = 20'000;

enum class Way { Across, Down };
inline constexpr std::array ways = {Way::Across, Way::Down};

constexpr Point step_of(Way way) {
    return way == Way::Across ? Point{1, 0} : Point{0, 1};
}
constexpr std::string_view name_of(Way way) {
    return way == Way::Across ? "Across" : "Down";
}

struct Square {
    /// A missing square is outside a shaped grid.
    enum class Kind { White, Black, Missing };

    Kind kind = Kind::White;
    /// One character; several in a rebus; none if the solution is not known.
    std::string answer;
    bool circled = false;
    bool bar_left = false;
    bool bar_above = false;

    bool is_white() const { return kind == Kind::White; }
    friend bool operator==(const Square&, const Square&) = default;
};

using Squares = Matrix<Square>;

/// A run of two or more white squares, and its clue.
struct Entry {
    int number = 0;
    Way way = Way::Across;
    Point start;
    int length = 0;
    std::string clue;
    /// The letter count without brackets, such as "3,4". It is free text, and may be empty.
    std::string enumeration;
    /// The setter keeps the letter count from the solver.
    bool hides_enumeration = false;

    Point square(int index) const { return start + step_of(way) * index; }
    /// "5 Across".
    std::string name() const;
    /// "Lights out (3,4)".
    std::string full_clue() const;
    friend bool operator==(const Entry&, const Entry&) = default;
};

struct Crossword {
    std::string title;
    std::string author;
    std::string copyright;
    std::string notes;
    Squares grid;
    /// Always those that find_entries gives for the grid.
    std::vector<Entry> entries;

    /// False outside the grid.
    bool is_white(Point at) const { return grid.contains(at) && grid[at].is_white(); }
    /// Whether white squares are on all four sides, so that a gap left blank would pass for one.
    bool is_walled_in(Point at) const;

    /// Null if no entry starts there.
    const Entry* entry_at(Point start, Way way) const;
    Entry* entry_at(Point start, Way way);
    std::size_t count(Way way) const;
    std::string answer_of(const Entry& entry) const;
    /// The number printed in each square, or 0.
    Matrix<int> numbers() const;

    bool has_solution() const;
    bool shows_enumerations() const;
    bool hides_enumerations() const;
    bool has_rebus() const;
    bool has_bars() const;
    bool has_circles() const;
    bool has_missing_squares() const;

    friend bool operator==(const Crossword&, const Crossword&) = default;
};

/// Numbered in reading order, across before down, with no clues yet.
std::vector<Entry> find_entries(const Squares& grid);

/// These throw Error past the limits above.
void require_length_within(std::string_view text, std::size_t limit, std::string_view what);
void require_within_limits(std::int64_t width, std::int64_t height);
void require_within_limits(const Crossword& puzzle);

/// What a reader or writer had to drop or alter, a sentence each, for the user to see.
using Changes = std::vector<std::string>;

/// Adds the change unless it is there already.
void note(Changes& changes, std::string change);

} // namespace fanfold::crossword
