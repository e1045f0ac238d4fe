#pragma once

#include "engine/base/text_file.hpp"
#include "engine/devices/disk.hpp"
#include "engine/puzzles/maze/ghost.hpp"
#include "engine/puzzles/maze/score.hpp"

namespace fanfold::mazed {

struct Standings {
    std::optional<maze::Score> best;
    maze::Ranking ranking;
};

/// The manual has a sysop start each maze with a dummy score, which is nobody's record.
Standings without_dummy(Standings standings);

/// What became of a finished game.
struct Verdict {
    Standings before;
    bool is_best = false;
    int place = 0; ///< Among the ten best, from 1; 0 if this game earned none.
    /// Why the score was not kept, fit for a caller to see.
    std::string trouble;
    /// For whoever keeps the disk: these name paths.
    std::vector<std::string> notices;
};

/// One maze's score files, which any number of players may be using at once.
class ScoreBook {
public:
    /// If `strict`, there are no ten best, and a missing .BST is not made.
    ScoreBook(Disk& disk, std::string_view maze_file, bool strict, const TextDecoder& decoder);

    /// A file that cannot be read counts as empty.
    Standings standings() const;
    /// The reason, if it is known already that no score will be kept.
    std::string refusal() const;
    /// The best run that has been kept, if it fits `maze`. A record from before there were ghosts
    /// has no run, so this may be a later and longer one.
    std::optional<maze::Ghost> ghost(const maze::Maze& maze) const;

    Verdict record(const maze::Score& score);
    /// Keeps a run that has been recorded, if it is better than the ghost. Throws Error.
    void offer_ghost(const maze::Ghost& run, const maze::Maze& maze);

private:
    struct ScoreFile {
        std::string name;
        std::vector<maze::Score> scores;
        std::string damage;
    };

    ScoreFile read(const std::string& name) const;
    Standings merged(const ScoreFile& best, const ScoreFile& ranking) const;
    void update(const ScoreFile& file, const std::vector<maze::Score>& scores, Verdict& verdict);

    Disk& disk_;
    std::string best_file_;
    std::string ranking_file_;
    std::string ghost_file_;
    bool strict_;
    TextDecoder decoder_;
};

} // namespace fanfold::mazed
