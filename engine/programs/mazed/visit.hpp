#pragma once

#include "engine/programs/mazed/daily_book.hpp"
#include "engine/programs/mazed/finish_panel.hpp"
#include "engine/programs/mazed/game.hpp"
#include "engine/programs/mazed/house_rules.hpp"
#include "engine/programs/mazed/play_limit.hpp"
#include "engine/programs/mazed/shelf.hpp"

namespace fanfold::mazed {

/// One player's time with MAZED!: who they are, and the sysop's rules around each play.
class Visit {
public:
    Visit(Session& in, const PlayOptions& chosen, const HouseRules& rules);

    /// The 1991 game has no daily maze, ghost or lantern.
    bool is_1991() const { return session.strict; }
    bool may_edit() const { return rules_.editor && !is_1991(); }
    void edit(std::string_view maze) { rules_.editor(bios, maze); }
    Day today() const;
    ScoreBook score_book_of(const MazeFile& file) const;
    /// A maze's standings, as they are shown.
    Standings standings_of(const ScoreBook& book) const;
    Standings standings_of(const std::string& maze_on_disk) const;
    /// With this player's name and plays.
    Briefing briefing_for(std::string title) const;

    /// False if the player quits.
    bool show_welcome();
    /// The one that was last typed on this computer, if any.
    std::string last_name() const;
    void remember_name() const;
    /// Asks for a name if there is none. False if none is given.
    bool require_name();
    /// Before a play's opening screen. If false, the player has been told why not.
    bool may_play();
    /// After it. False if another node has taken the last play meanwhile.
    bool spend_play();

    /// Plays and times. The log gets every end but a finish.
    void take_walk(const maze::Maze& maze, const Briefing& briefing, std::string_view logged_as,
                   Walk& walk);
    void log_finish(std::string_view logged_as, const Walk& walk);
    /// For a walk that got out.
    FinishPanel open_finish_panel(const maze::Maze& maze, const Briefing& briefing,
                                  const Walk& walk);

    /// A panel under the logo, until a key is pressed.
    void say(std::string_view heading, std::string_view first, std::string_view second);
    /// For whoever keeps the disk, and for the log.
    void notify(std::string_view notice);

    Session& session;
    dos::Bios bios;
    std::string player;
    Aids aids;
    bool has_menu = false;
    DailyBook daily;

private:
    void log(std::string_view event);
    void log_play(std::string_view event);

    const HouseRules& rules_;
    std::optional<PlayLimit> limit_;
};

} // namespace fanfold::mazed
