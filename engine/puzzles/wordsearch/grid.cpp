#include "engine/puzzles/wordsearch/grid.hpp"

#include "engine/base/unicode.hpp"

namespace fanfold {

void write_word(Grid& grid, std::u32string_view word, Placement place) {
    for (int letter = 0; letter < std::ssize(word); ++letter) {
        grid[place.cell(letter)] = word[letter];
    }
}

void fill_empty_cells(Grid& grid, std::u32string_view letters, Random& random) {
    for (char32_t& cell : grid.values()) {
        if (cell == empty_cell) {
            cell = random.pick(letters);
        }
    }
}

std::string row_text(const Grid& grid, int row, std::string_view gap, char32_t for_empty) {
    std::string text;
    for (const char32_t cell : grid.row(row)) {
        if (!text.empty()) {
            text += gap;
        }
        text += to_utf8(cell == empty_cell ? for_empty : cell);
    }
    return text;
}

} // namespace fanfold
