#pragma once

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "tests/support/mazes.hpp"

namespace fanfold::test {

/// The maze file that a screen of MAZED!'s game shows, given as its rows of text.
inline std::string maze_shown(std::string_view screen) {
    const std::vector<std::string> lines = split_lines(screen);
    std::vector<std::string> rows;
    for (std::size_t y = 2; y < 22; ++y) {
        std::u32string line = to_utf32(lines.at(y));
        line.resize(80, ' ');
        std::string& row = rows.emplace_back();
        for (const char32_t c : line.substr(7, 66)) {
            row += c == U'█' || c == U'▓' || c == '#' ? '*' : ' ';
        }
    }
    return maze_file(rows);
}

/// A shortest way out of that maze from its entrance, and two moves more for each of `stumbles`.
inline std::string keys_through(std::string_view screen, int stumbles = 0) {
    std::string keys;
    for (int count = 0; count < stumbles; ++count) {
        keys += "46";
    }
    return keys + solve(maze_shown(screen));
}

} // namespace fanfold::test
