#pragma once

#include "engine/programs/mazed/game.hpp"

#include <functional>

namespace fanfold::mazed {

/// What follows a play. Back is to the menu, or out if there is none.
enum class Next { Again, Back, Leave };

/// The panel that opens over the maze when the player gets out.
class FinishPanel {
public:
    /// `ghosts_moves` is set after a race.
    FinishPanel(dos::Bios& bios, const Briefing& briefing, int moves, int min_moves,
                std::optional<int> ghosts_moves = std::nullopt);

    /// `name` holds what has been typed so far, even if the input ends.
    void ask_name(std::string& name, const std::string& offered);

    void announce(const Verdict& verdict);
    /// The verdict in other words: with a fanfare, without one, or as a failure.
    void acclaim(std::string_view first, std::string_view second);
    void remark(std::string_view first, std::string_view second);
    void complain(std::string_view trouble);

    /// Waits for a key. With `show_scores`, that is offered too.
    Next choose_next(bool has_menu, const std::function<void()>& show_scores = {});

private:
    void draw();
    Event first_key();

    dos::Bios& bios_;
    const Theme& theme_;
    bool is_1991_;
    int moves_;
    int min_moves_;
    std::optional<int> ghosts_moves_;
};

} // namespace fanfold::mazed
