#pragma once

#include <set>
#include <string>
#include <vector>

// Solves a printed word search as a reader would. It uses nothing of the engine, so that it can
// judge it.
namespace fanfold::test {

using Lines = std::vector<std::string>;

/// Where a word starts, and the step from each letter to the next.
struct Sighting {
    int row;
    int column;
    int down;
    int across;

    /// "E", "SE" and so on.
    std::string compass() const;
    /// Each letter's row and column.
    std::set<std::pair<int, int>> cells(std::size_t length) const;
};

/// Every place where `word` can be read, in any of the eight directions.
std::vector<Sighting> sightings(const Lines& grid, const std::string& word);

/// The directions among them.
std::set<std::string> directions_of(const Lines& grid, const std::string& word);

/// Where a grid stands on a page, and how many columns and lines apart its letters are.
struct GridFrame {
    int top;
    int left;
    int columns;
    int rows;
    int column_pitch = 1;
    int line_pitch = 1;
};

Lines cut_grid(const Lines& page, GridFrame frame);

/// The runs of anything but spaces, from line `first` on.
Lines words_in(const Lines& page, std::size_t first = 0);

} // namespace fanfold::test
