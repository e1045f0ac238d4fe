#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace fanfold::maze {

constexpr std::size_t longest_name = 30;
constexpr std::size_t ranking_size = 10;
constexpr int most_moves = 999'999'999;

struct Score {
    std::string name;
    int moves = 0;

    friend bool operator==(const Score&, const Score&) = default;
};

/// Fewest moves first, and each player once.
using Ranking = std::vector<Score>;

/// What the manual tells a sysop to start a maze with.
inline Score dummy_score() {
    return {"John Doe", 10000};
}

/// The manual asks for dummy points above 1000.
inline bool may_be_dummy(const Score& score) {
    return score.moves > 1000;
}

/// Fit for a score file and for another caller's screen: no control, no double quote, single
/// spaces, and at most `longest_name` characters. Bytes that are not UTF-8 are code page 437.
std::string clean_name(std::string_view name);

/// Enters `score` behind its equals, unless that player has done as well already.
void enter(Ranking& ranking, const Score& score);

} // namespace fanfold::maze
