#include "engine/puzzles/maze/score.hpp"

#include <algorithm>

namespace fanfold::maze {
namespace {

void improve_on(Ranking::iterator earlier, Ranking& ranking, const Score& score) {
    if (earlier != ranking.end()) {
        if (earlier->moves <= score.moves) {
            return;
        }
        ranking.erase(earlier);
    }
    ranking.insert(std::ranges::upper_bound(ranking, score.moves, {}, &Score::moves), score);
    ranking.resize(std::min(ranking.size(), ranking_size));
}

Ranking::iterator place_of(Ranking& ranking, std::string_view player) {
    return std::ranges::find_if(
        ranking, [&](const Score& other) { return same_player(other.name, player); });
}

} // namespace

void enter(Ranking& ranking, const Score& score) {
    improve_on(place_of(ranking, score.name), ranking, score);
}

void enter_new_run(Ranking& ranking, const Score& score) {
    auto earlier = place_of(ranking, score.name);
    if (earlier == ranking.end()) {
        earlier = std::ranges::find_if(
            ranking, [&](const Score& other) { return is_saved_name_of(other.name, score.name); });
    }
    improve_on(earlier, ranking, score);
}

} // namespace fanfold::maze
