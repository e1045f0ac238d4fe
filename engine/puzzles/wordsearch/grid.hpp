#pragma once

#include "engine/base/geometry.hpp"
#include "engine/base/random.hpp"
#include "engine/puzzles/wordsearch/direction.hpp"

#include <optional>
#include <string>
#include <string_view>

// The grid and the fit test that all four word searches share. Each has its own placing strategy.
namespace fanfold {

using Grid = Matrix<char32_t>;

constexpr char32_t empty_cell = 0;
constexpr std::u32string_view capital_letters = U"ABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct Placement {
    Point start;
    Direction direction = Direction::E;

    constexpr Point cell(int letter) const { return start + step(direction) * letter; }
    friend constexpr bool operator==(Placement, Placement) = default;
};

/// How many letters `word` would share with the grid there; nothing if it would leave the grid
/// or meet a different letter.
inline std::optional<int> fit(const Grid& grid, std::u32string_view word, Placement place) {
    const auto length = static_cast<int>(word.size());
    if (!grid.contains(place.start) || !grid.contains(place.cell(length - 1))) {
        return std::nullopt;
    }
    int shared = 0;
    for (int letter = 0; letter < length; ++letter) {
        const char32_t held = grid[place.cell(letter)];
        if (held == word[letter]) {
            ++shared;
        } else if (held != empty_cell) {
            return std::nullopt;
        }
    }
    return shared;
}

void write_word(Grid& grid, std::u32string_view word, Placement place);

/// Gives each empty cell, in reading order, an evenly chosen one of `letters`.
void fill_empty_cells(Grid& grid, std::u32string_view letters, Random& random);

/// A row as UTF-8, with `gap` between cells and `for_empty` in the empty ones.
std::string row_text(const Grid& grid, int row, std::string_view gap = "",
                     char32_t for_empty = ' ');

} // namespace fanfold
