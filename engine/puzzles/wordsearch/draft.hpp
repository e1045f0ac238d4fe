#pragma once

#include "engine/puzzles/wordsearch/grid.hpp"

namespace fanfold {

/// A grid whose newest letters can be taken back.
class Draft {
public:
    explicit Draft(Size size) : grid_(size, empty_cell) {}

    const Grid& grid() const { return grid_; }
    /// The cells that hold letters, oldest first.
    std::span<const Point> written() const { return written_; }

    /// Writes those of the word's letters that fall on empty cells.
    void write(std::u32string_view word, Placement place) {
        for (int letter = 0; letter < std::ssize(word); ++letter) {
            const Point cell = place.cell(letter);
            if (grid_[cell] == empty_cell && word[letter] != empty_cell) {
                grid_[cell] = word[letter];
                written_.push_back(cell);
            }
        }
    }

    void keep_oldest(std::size_t letters) {
        for (; written_.size() > letters; written_.pop_back()) {
            grid_[written_.back()] = empty_cell;
        }
    }

private:
    Grid grid_;
    std::vector<Point> written_;
};

} // namespace fanfold
