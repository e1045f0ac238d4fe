#include "tests/support/wordsearch_check.hpp"

#include "engine/base/assets.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace fanfold::test {
namespace {

using Cell = std::pair<int, int>;
using Cells = std::vector<Cell>;

const std::map<std::string, Cell> compass = {{"N", {-1, 0}}, {"NE", {-1, 1}}, {"E", {0, 1}},
                                             {"SE", {1, 1}}, {"S", {1, 0}},   {"SW", {1, -1}},
                                             {"W", {0, -1}}, {"NW", {-1, -1}}};

char32_t letter_at(const std::vector<std::u32string>& grid, Cell cell) {
    const auto [row, column] = cell;
    const bool inside =
        row >= 0 && row < std::ssize(grid) && column >= 0 && column < std::ssize(grid[row]);
    return inside ? grid[row][column] : U' ';
}

/// Every line of the grid in all eight directions, end to end with a space between each two.
struct Readings {
    explicit Readings(const std::vector<std::u32string>& grid) {
        for (const auto& [name, step] : compass) {
            for (int row = 0; row < std::ssize(grid); ++row) {
                for (int column = 0; column < std::ssize(grid[row]); ++column) {
                    if (letter_at(grid, {row - step.first, column - step.second}) == ' ') {
                        add_line(grid, {row, column}, step);
                    }
                }
            }
        }
    }

    void add_line(const std::vector<std::u32string>& grid, Cell cell, Cell step) {
        do {
            text += letter_at(grid, cell);
            cells.push_back(cell);
            cell = {cell.first + step.first, cell.second + step.second};
        } while (text.back() != ' ');
    }

    std::u32string text;
    Cells cells;
};

std::string misplacement(const CheckedPuzzle& puzzle, bool fair) {
    std::map<Cell, std::vector<const HiddenWord*>> users;
    std::set<std::pair<const HiddenWord*, const HiddenWord*>> met;
    for (const HiddenWord& word : puzzle.words) {
        std::u32string spelt;
        for (const Cell& cell : word.cells()) {
            spelt += letter_at(puzzle.grid, cell);
            for (const HiddenWord* other : users[cell]) {
                if (fair && !met.emplace(other, &word).second) {
                    return word.text + " shares two cells with " + other->text;
                }
            }
            users[cell].push_back(&word);
        }
        if (spelt != word.letters) {
            return word.text + " is not where it is said to be";
        }
    }
    return "";
}

} // namespace

Cells HiddenWord::cells() const {
    const auto [down, across] = compass.at(direction);
    Cells covered;
    for (int at = 0; at < std::ssize(letters); ++at) {
        covered.emplace_back(row + at * down, column + at * across);
    }
    return covered;
}

CheckedPuzzle::CheckedPuzzle(const std::string& json) {
    const nlohmann::json parsed = nlohmann::json::parse(json);
    seed = parsed.at("seed");
    message = parsed.value("message", "");
    for (const nlohmann::json& row : parsed.at("grid")) {
        grid.push_back(to_utf32(row.get<std::string>()));
    }
    for (const nlohmann::json& word : parsed.at("words")) {
        words.push_back({word.at("text"), to_utf32(word.at("letters").get<std::string>()),
                         word.at("row"), word.at("column"), word.at("direction")});
        for (const char* field : {"clue", "cipher", "bonus"}) {
            if (const auto value = word.find(field); value != word.end()) {
                words.back().others[field] =
                    value->is_string() ? value->get<std::string>() : value->dump();
            }
        }
    }
}

std::string CheckedPuzzle::fault(bool fair, const std::vector<std::u32string>& avoided) const {
    if (std::string found = misplacement(*this, fair); !found.empty()) {
        return found;
    }
    std::vector<std::u32string> sought = avoided;
    std::vector<Cells> covered;
    for (const HiddenWord& word : words) {
        sought.push_back(word.letters);
        covered.push_back(word.cells());
    }
    const Readings readings(grid);
    for (const std::u32string& letters : sought) {
        for (std::size_t at = readings.text.find(letters); at != letters.npos;
             at = readings.text.find(letters, at + 1)) {
            const auto holds_both_ends = [&](const Cells& cells) {
                return std::ranges::count(cells, readings.cells[at]) > 0 &&
                       std::ranges::count(cells, readings.cells[at + letters.size() - 1]) > 0;
            };
            if (std::ranges::none_of(covered, holds_both_ends)) {
                return to_utf8(letters) + " can be read by chance";
            }
        }
    }
    return "";
}

std::u32string CheckedPuzzle::spare_letters() const {
    std::vector<std::u32string> rest = grid;
    for (const HiddenWord& word : words) {
        for (const auto& [row, column] : word.cells()) {
            rest.at(row).at(column) = ' ';
        }
    }
    std::u32string spare;
    for (const std::u32string& row : rest) {
        spare += row;
    }
    std::erase(spare, ' ');
    return spare;
}

std::map<std::string, int> CheckedPuzzle::direction_counts() const {
    std::map<std::string, int> counts;
    for (const HiddenWord& word : words) {
        ++counts[word.direction];
    }
    return counts;
}

const std::vector<std::u32string>& rude_words() {
    static const std::vector<std::u32string> words = [] {
        std::vector<std::u32string> all;
        for (const std::string& line : split_lines(asset("wordsearch/rude-words.txt"))) {
            for (const std::string& word : split(line, ' ')) {
                if (!line.starts_with('#')) {
                    all.push_back(to_utf32(ascii_upper(word)));
                }
            }
        }
        return all;
    }();
    return words;
}

} // namespace fanfold::test
