#include "tests/support/crisscross_check.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>

namespace fanfold::test {
namespace {

using Rows = std::vector<std::vector<std::string>>;

bool is_filled(const Rows& rows, int row, int column) {
    return row >= 0 && column >= 0 && row < std::ssize(rows) && column < std::ssize(rows[row]) &&
           !rows[row][column].empty();
}

void rub_out(Rows& rows, int row, int column) {
    if (is_filled(rows, row, column)) {
        rows[row][column].clear();
        for (const int side : {-1, 1}) {
            rub_out(rows, row + side, column);
            rub_out(rows, row, column + side);
        }
    }
}

} // namespace

CrissCross CrissCross::from_ipuz(const std::string& json) {
    CrissCross grid{nlohmann::json::parse(json).at("solution").get<Rows>()};
    for (auto& row : grid.rows) {
        std::ranges::replace(row, std::string("#"), std::string());
    }
    return grid;
}

CrissCross CrissCross::from_rows(const std::vector<std::string>& lines) {
    CrissCross grid;
    for (const std::string& line : lines) {
        auto& row = grid.rows.emplace_back();
        for (const char c : line) {
            row.emplace_back(c == '.' ? 0 : 1, c);
        }
    }
    return grid;
}

std::vector<std::string> CrissCross::runs() const {
    std::vector<std::string> found;
    for (const int down : {0, 1}) {
        const int across = 1 - down;
        for (int cell = 0; cell < width() * height(); ++cell) {
            int row = cell / width();
            int column = cell % width();
            if (is_filled(rows, row, column) && !is_filled(rows, row - down, column - across) &&
                is_filled(rows, row + down, column + across)) {
                found.emplace_back();
                for (; is_filled(rows, row, column); row += down, column += across) {
                    found.back() += rows[row][column];
                }
            }
        }
    }
    return found;
}

int CrissCross::crossings() const {
    int count = 0;
    for (int row = 0; row < height(); ++row) {
        for (int column = 0; column < width(); ++column) {
            const bool down = is_filled(rows, row - 1, column) || is_filled(rows, row + 1, column);
            const bool across =
                is_filled(rows, row, column - 1) || is_filled(rows, row, column + 1);
            count += is_filled(rows, row, column) && down && across ? 1 : 0;
        }
    }
    return count;
}

int CrissCross::islands() const {
    Rows left = rows;
    int count = 0;
    for (int row = 0; row < height(); ++row) {
        for (int column = 0; column < width(); ++column) {
            count += is_filled(left, row, column) ? 1 : 0;
            rub_out(left, row, column);
        }
    }
    return count;
}

std::string CrissCross::fault(std::vector<std::string> words) const {
    for (const std::string& run : runs()) {
        const auto word = std::ranges::find(words, run);
        if (word == words.end()) {
            return run + " is not in the list, or is in the grid twice";
        }
        words.erase(word);
    }
    if (!words.empty()) {
        return words.front() + " is missing";
    }
    return islands() == 1 ? "" : "the grid is in " + std::to_string(islands()) + " pieces";
}

} // namespace fanfold::test
