#pragma once

#include "engine/devices/memory_disk.hpp"
#include "engine/programs/mazed/table_file.hpp"
#include "engine/programs/session.hpp"
#include "engine/puzzles/maze/daily_table.hpp"
#include "engine/puzzles/maze/ghost.hpp"

namespace fanfold::mazed {

/// All that the screens say about the daily maze, on one day and for one player.
struct DailyStandings {
    struct Streak {
        std::string name;
        int days = 0;
    };

    Day day;
    std::vector<maze::DayPlace> today;
    maze::MonthRanking month;
    std::optional<maze::DayPlace> yesterdays_winner;
    std::optional<maze::MonthPlace> last_months_winner;
    /// Of those that are still going.
    std::optional<Streak> longest_streak;

    std::optional<maze::DailyRun> own_run;
    /// From 1, or 0 for none.
    int own_place_today = 0;
    /// Up to today, or up to yesterday while today's run is still to come.
    int own_streak = 0;

    /// Why the month's table could not be read, if so. It names a path.
    std::string trouble;
};

/// The daily mazes and their tables, which any number of players may be using at once.
///
/// A day's seed is drawn when its first run begins, so nothing can foretell it. A recording gets a
/// stand-in from its own seed, and tables that are forgotten: it neither shows the board's maze nor
/// depends on it.
class DailyBook {
public:
    DailyBook(const Session& session, Notify notify);

    bool is_stand_in() const { return !session_.environment.secret_seed; }

    DailyStandings standings(Day day, std::string_view player) const;
    /// The run that leads that day, if it was kept.
    std::optional<maze::Ghost> ghost(Day day, const maze::Maze& maze) const;

    // These throw Error.
    maze::Maze maze_of(Day day);
    /// Enters the player's counted run as started. False if they have had it, or if they have
    /// not and `pay` then refuses.
    bool claim(const maze::DailyRun& run, const std::string& player,
               const std::function<bool()>& pay);
    /// Enters how that run ended. `letters` are its moves.
    void settle(const maze::DailyRun& run, const std::string& player, const std::string& letters);

private:
    Disk& disk() const { return is_stand_in() ? scratch_ : session_.disk(); }
    TableFile month_file(Month month) const;
    TableFile ghost_file(Day day) const;
    maze::DailyTable table_or_none(Month month, std::string& trouble) const;
    std::uint64_t seed_of(Day day);

    const Session& session_;
    Notify notify_;
    mutable MemoryDisk scratch_;
};

} // namespace fanfold::mazed
