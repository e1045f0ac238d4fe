#include "tests/support/mazes.hpp"

#include <fmt/format.h>

#include <deque>

namespace fanfold::test {

std::vector<std::string> corridor_rows() {
    std::vector<std::string> rows(20, std::string(66, '*'));
    rows[8].replace(50, 11, 11, ' ');
    rows[9][50] = rows[9][60] = ' ';
    rows[10] = std::string(66, ' ');
    return rows;
}

std::string maze_file(const std::vector<std::string>& rows) {
    std::string file;
    for (const std::string& row : rows) {
        file += fmt::format("\"{}\"\r\n", row);
    }
    return file;
}

std::string corridor_keys(int stumbles) {
    std::string keys;
    for (; stumbles > 0; --stumbles) {
        keys += "46";
    }
    return keys + std::string(65, '4');
}

std::string solve(std::string_view file) {
    constexpr int line_length = 70;
    std::string squares(file);
    std::deque<std::pair<int, std::string>> walks{{static_cast<int>(squares.find(" \"\r")), ""}};
    for (; !walks.empty(); walks.pop_front()) {
        const auto [at, keys] = walks.front();
        if (at % line_length == 1) {
            return keys;
        }
        for (const auto& [key, step] :
             {std::pair{'4', -1}, {'6', 1}, {'8', -line_length}, {'2', line_length}}) {
            if (squares[at + step] == ' ') {
                squares[at + step] = '.';
                walks.emplace_back(at + step, keys + key);
            }
        }
    }
    return "";
}

std::string score_file(std::string_view name, int moves) {
    return fmt::format("\"{}\"\r\n{}\r\n", name, moves);
}

} // namespace fanfold::test
