#include "engine/programs/mazed/daily.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/maze/maze_file.hpp"
#include "engine/programs/mazed/opening.hpp"
#include "engine/programs/mazed/score_pages.hpp"

#include <fmt/format.h>

namespace fanfold::mazed {
namespace {

using State = maze::DailyRun::State;

/// One play, from its opening screen to its last panel.
class DailyPlay {
public:
    explicit DailyPlay(Visit& visit)
        : visit_(visit), bios_(visit.bios), day_(visit.today()),
          standings_(visit.daily.standings(day_, visit.player)),
          briefing_(visit.briefing_for("DAILY " + iso_text(day_))),
          is_counted_(!standings_.own_run),
          logged_as_(briefing_.title + (is_counted_ ? " (counted)" : " (practice)")) {
        if (!standings_.today.empty()) {
            briefing_.standings.best = {standings_.today.front().name,
                                        standings_.today.front().moves};
        }
    }

    Next run() {
        if (!standings_.trouble.empty()) {
            return close(standings_.trouble);
        }
        // While the counted run is open on another node, the ghost would show it the way.
        if (!is_counted_ && standings_.own_run->state != State::Started) {
            if (const auto cause = failure_of(
                    [&] { briefing_.ghost = visit_.daily.ghost(day_, todays_maze()); })) {
                return close(*cause);
            }
        }
        draw_opening();
        if (!await_start(bios_, briefing_, visit_.aids)) {
            return Next::Back;
        }
        // Midnight, or another node, may have come first. The opening screen then says so.
        bool may_begin = false;
        if (const auto cause = failure_of([&] { may_begin = visit_.today() == day_ && begin(); })) {
            return close(*cause);
        }
        if (!may_begin) {
            return Next::Again;
        }
        briefing_.is_only_chance = is_counted_ && !visit_.daily.is_stand_in();
        const Sharing sharing(visit_.session, [this] {
            return SharedFile{".DAT", maze::write_maze(todays_maze())};
        });
        try {
            visit_.take_walk(*maze_, briefing_, logged_as_, walk_);
        } catch (const EndOfInput&) {
            settle();
            throw;
        }
        const bool is_kept = settle();
        return walk_.is_out ? celebrate(is_kept) : Next::Back;
    }

private:
    const maze::Maze& todays_maze() {
        return maze_ ? *maze_ : maze_.emplace(visit_.daily.maze_of(day_));
    }

    /// The run is in the table before the maze is seen, so no way of leaving buys a second try.
    bool begin() {
        todays_maze();
        run_ = {.day = day_, .streak = standings_.own_streak + 1};
        const auto pay = [this] { return visit_.spend_play(); };
        return is_counted_ ? visit_.daily.claim(run_, visit_.player, pay) : pay();
    }

    /// False if the table could not be written.
    bool settle() {
        if (!is_counted_) {
            return true;
        }
        run_.state = walk_.is_out ? State::Finished : State::Left;
        run_.moves = walk_.is_out ? walk_.moves : 0;
        run_.time = walk_.is_out ? walk_.time : Milliseconds();
        const auto cause =
            failure_of([&] { visit_.daily.settle(run_, visit_.player, walk_.letters); });
        if (cause) {
            visit_.notify(*cause);
        }
        return !cause;
    }

    /// A maze that was seen but not entered could be run again with the way known.
    Next close(std::string_view cause) {
        visit_.notify(cause);
        visit_.say("THE DAILY MAZE IS CLOSED", "Its files cannot be read or written.",
                   "Please tell the sysop. Your run has not been used.");
        return Next::Back;
    }

    void draw_opening() {
        const Theme& theme = theme_of(briefing_.title);
        draw_logo(bios_, theme);
        bios_.centre(9, "The daily maze for " + long_text(day_), bright);
        bios_.centre(10,
                     is_counted_ ? fmt::format("Your first run counts, {}.", visit_.player)
                                 : own_run_text(standings_),
                     gold);
        std::vector<RankedLine> lines;
        lines.reserve(standings_.today.size());
        for (const maze::DayPlace& place : standings_.today) {
            lines.push_back(line_of(place));
            lines.back().is_own = std::ssize(lines) == standings_.own_place_today;
        }
        draw_ten_best(bios_, "TODAY'S TEN BEST", lines, theme);
        centre_marked(
            bios_, 19,
            "{Arrows} or {8 2 4 6} move you out to the left. {Fewest moves} win, then time.");
        if (visit_.daily.is_stand_in()) {
            bios_.centre(20, "A recording has a stand-in for the daily maze, and keeps no table.",
                         alarm);
        } else {
            centre_marked(
                bios_, 20,
                is_counted_ ? "The clock starts with your next key. Leaving the maze ends the run."
                            : "Until tomorrow's maze, every run is for practice.");
        }
    }

    Next celebrate(bool is_kept) {
        visit_.log_finish(logged_as_, walk_);
        FinishPanel finish = visit_.open_finish_panel(*maze_, briefing_, walk_);
        standings_ = visit_.daily.standings(day_, visit_.player);
        if (!is_counted_) {
            finish.remark(fmt::format("That was practice, in {}.", stopwatch_text(walk_.time)), "");
        } else if (!is_kept || standings_.own_place_today == 0) {
            finish.complain("The table could not be written.");
        } else {
            const std::string streak =
                fmt::format("Streak: {}.   This month: {}.", counted(run_.streak, "day"),
                            counted(standings_.month.own.points, "point"));
            const std::string time = stopwatch_text(walk_.time);
            if (standings_.own_place_today == 1) {
                finish.acclaim(fmt::format("You lead today, in {}!", time), streak);
            } else {
                finish.remark(fmt::format("Number {} of {} today, in {}.",
                                          standings_.own_place_today, standings_.today.size(),
                                          time),
                              streak);
            }
        }
        return finish.choose_next(visit_.has_menu, [this] { show_scores(visit_, {}); });
    }

    Visit& visit_;
    dos::Bios& bios_;
    Day day_;
    DailyStandings standings_;
    Briefing briefing_;
    bool is_counted_;
    std::string logged_as_;
    std::optional<maze::Maze> maze_;
    maze::DailyRun run_;
    Walk walk_;
};

} // namespace

Next play_daily(Visit& visit) {
    Next next = Next::Again;
    while (next == Next::Again) {
        next = visit.require_name() && visit.may_play() ? DailyPlay(visit).run() : Next::Back;
    }
    return next;
}

std::string own_run_text(const DailyStandings& standings) {
    const maze::DailyRun& run = *standings.own_run;
    if (run.state != State::Finished) {
        return run.state == State::Left ? "Your run today ended before the exit."
                                        : "Your run today was cut off, or is going on elsewhere.";
    }
    return fmt::format("Your run today: {} in {}, number {} of {}.", counted(run.moves, "move"),
                       stopwatch_text(run.time), standings.own_place_today, standings.today.size());
}

} // namespace fanfold::mazed
