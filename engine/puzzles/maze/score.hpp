#pragma once

#include "engine/puzzles/maze/player.hpp"

#include <string>
#include <vector>

namespace fanfold::maze {

constexpr std::size_t ranking_size = 10;
constexpr int max_moves = 999'999'999;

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

/// Enters `score` behind its equals, unless that player has done as well already.
void enter(Ranking& ranking, const Score& score);
/// The same, but the player also owns a score that was saved under an older spelling.
void enter_new_run(Ranking& ranking, const Score& score);

} // namespace fanfold::maze
