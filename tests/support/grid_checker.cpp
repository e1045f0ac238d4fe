#include "tests/support/grid_checker.hpp"

#include <sstream>

namespace fanfold::test {
namespace {

char character_at(const Lines& lines, int row, int column, char beyond) {
    const bool inside =
        row >= 0 && row < std::ssize(lines) && column >= 0 && column < std::ssize(lines[row]);
    return inside ? lines[row][column] : beyond;
}

bool reads(const Lines& grid, const std::string& word, Sighting at) {
    for (const char letter : word) {
        if (character_at(grid, at.row, at.column, '\0') != letter) {
            return false;
        }
        at.row += at.down;
        at.column += at.across;
    }
    return true;
}

} // namespace

std::string Sighting::compass() const {
    std::string name = {"N S"[down + 1], "W E"[across + 1]};
    std::erase(name, ' ');
    return name;
}

std::set<std::pair<int, int>> Sighting::cells(std::size_t length) const {
    std::set<std::pair<int, int>> all;
    for (int letter = 0; letter < static_cast<int>(length); ++letter) {
        all.emplace(row + letter * down, column + letter * across);
    }
    return all;
}

std::vector<Sighting> sightings(const Lines& grid, const std::string& word) {
    std::vector<Sighting> found;
    for (int row = 0; row < std::ssize(grid); ++row) {
        for (int column = 0; column < std::ssize(grid[row]); ++column) {
            for (int way = 0; way < 9 && grid[row][column] == word.front(); ++way) {
                const Sighting at{row, column, way / 3 - 1, way % 3 - 1};
                if ((at.down != 0 || at.across != 0) && reads(grid, word, at)) {
                    found.push_back(at);
                }
            }
        }
    }
    return found;
}

std::set<std::string> directions_of(const Lines& grid, const std::string& word) {
    std::set<std::string> names;
    for (const Sighting& sighting : sightings(grid, word)) {
        names.insert(sighting.compass());
    }
    return names;
}

Lines cut_grid(const Lines& page, GridFrame frame) {
    Lines grid(frame.rows);
    for (int row = 0; row < frame.rows; ++row) {
        for (int column = 0; column < frame.columns; ++column) {
            grid[row] += character_at(page, frame.top + row * frame.line_pitch,
                                      frame.left + column * frame.column_pitch, ' ');
        }
    }
    return grid;
}

Lines words_in(const Lines& page, std::size_t first) {
    Lines words;
    for (; first < page.size(); ++first) {
        std::istringstream line(page[first]);
        for (std::string word; line >> word;) {
            words.push_back(word);
        }
    }
    return words;
}

} // namespace fanfold::test
