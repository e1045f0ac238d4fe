#pragma once

#include "engine/programs/mazed/art.hpp"
#include "engine/programs/mazed/score_book.hpp"
#include "engine/puzzles/maze/maze.hpp"

namespace fanfold::mazed {

/// A game ends here, so that nobody can keep a door busy for ever. It is the manual's dummy score.
constexpr int move_limit = 10'000;

/// What the player has switched on.
struct Aids {
    bool lantern = false;
    bool ghost = false;
};

/// What the opening screen and the game show besides the maze.
struct Briefing {
    std::string title;
    std::string player;
    Standings standings;
    /// Why no score will be kept, if so.
    std::string remark;
    /// The run that the player may ask to race. It fits the maze.
    std::optional<maze::Ghost> ghost;
    /// Whether this is the 1991 game, with no ghost or lantern.
    bool is_1991 = true;
    /// If the sysop has set a limit.
    std::optional<int> plays_left;
    /// Leaving forfeits something, so Q asks first.
    bool is_only_chance = false;
};

/// A player's way through a maze, so far.
struct Walk {
    int moves = 0;
    /// Those moves, as a ghost has them.
    std::string letters;
    bool is_out = false;
    Milliseconds time{};
};

/// Until the player is out, quits or has no move left. `walk` is up to date even if the input ends.
void play(dos::Bios& bios, const maze::Maze& maze, const Briefing& briefing, Aids& aids,
          Walk& walk);

/// The best player and their moves, or that there is none.
std::string best_of(const Briefing& briefing);

} // namespace fanfold::mazed
