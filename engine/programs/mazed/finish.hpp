#pragma once

#include "engine/programs/mazed/art.hpp"
#include "engine/programs/mazed/score_book.hpp"

namespace fanfold::mazed {

/// The panel that opens over the maze when the player gets out.
class Finish {
public:
    Finish(dos::Bios& bios, const Theme& theme, int moves, int fewest_moves);

    int moves() const { return moves_; }

    /// `name` holds what has been typed so far, even if the input ends.
    void ask_name(std::string& name);
    void announce(const Verdict& verdict);
    /// Waits for a key.
    bool wants_another_go();

private:
    void draw();
    Event first_key();

    dos::Bios& bios_;
    const Theme& theme_;
    int moves_;
    int fewest_moves_;
};

} // namespace fanfold::mazed
