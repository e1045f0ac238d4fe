#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fanfold::test {

/// Rows without quotes: a straight corridor of 65 moves along row 11, and a bypass two rows above
/// it between columns 61 and 51.
std::vector<std::string> corridor_rows();
std::string maze_file(const std::vector<std::string>& rows = corridor_rows());

/// Keypad digits that cross the corridor in 65 moves, and two more for each of `stumbles`.
std::string corridor_keys(int stumbles = 0);

/// Keypad digits for a shortest route, found without the engine; empty if there is none.
std::string solve(std::string_view file);

std::string score_file(std::string_view name, int moves);

} // namespace fanfold::test
