#pragma once

#include "engine/base/calendar.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

// The rules of the daily maze: one counted run a day, points for places, and streaks.
namespace fanfold::maze {

/// For the first places of a day. Anyone else who gets out has one point.
constexpr std::array<int, 7> points_by_place = {10, 8, 6, 5, 4, 3, 2};

/// A player's counted run of one day.
struct DailyRun {
    /// A run stays Started if its door was killed.
    enum class State : std::uint8_t { Started, Left, Finished };

    Day day;
    State state = State::Started;
    /// The days in a row up to this one, as was known when it began.
    int streak = 1;
    int moves = 0;
    std::chrono::milliseconds time{};

    friend bool operator==(const DailyRun&, const DailyRun&) = default;
};

struct DayPlace {
    std::string name;
    int moves = 0;
    std::chrono::milliseconds time{};
};

struct MonthPlace {
    std::string name;
    int points = 0;
    int days = 0; ///< On which the player got out.
};

struct MonthRanking {
    std::vector<MonthPlace> ten_best;
    /// For the player who asked: from 1, or 0 for none.
    int own_place = 0;
    MonthPlace own;
};

/// One month's counted runs, in the order in which they began.
class DailyTable {
public:
    using Player = int;

    struct Entry {
        DailyRun run;
        Player player;
        int earlier; ///< The same player's entry before this one, or -1.
    };

    void reserve(std::size_t runs) { entries_.reserve(runs); }

    /// Every spelling of a name gives the same player, who keeps the first.
    Player enrol(std::string_view name);
    const std::string& name_of(Player player) const { return players_[player].name; }

    /// False if that player has a run on that day already.
    bool add(Player player, const DailyRun& run);
    /// Ends a run that is Started or missing. False if it has ended already.
    bool settle(Player player, const DailyRun& run);

    const std::vector<Entry>& entries() const { return entries_; }
    std::vector<DailyRun> runs_of(std::string_view name) const;

    /// Those who got out: by moves, then by time, then by who began first.
    std::vector<DayPlace> ranking_on(Day day) const;
    /// By points, then by days, and then by the fewest moves and the least time in all.
    MonthRanking ranking(std::string_view own_name = "") const;

private:
    struct Enrolled {
        std::string name;
        int latest = -1;
    };

    std::optional<Player> find(const std::string& key, std::string_view name) const;
    int entry_of(Player player, Day day) const;
    std::vector<const Entry*> finishers(Day first, Day last) const;

    std::vector<Entry> entries_;
    std::vector<Enrolled> players_;
    /// The keys themselves would double the memory that a door takes for a name.
    std::unordered_multimap<std::size_t, Player> by_key_hash_;
};

/// The days in a row on which a player began a run, up to `last`. `runs` are those of that month
/// and the one before, in any order: each remembers the streak that led to it.
int streak_up_to(Day last, const std::vector<DailyRun>& runs);

} // namespace fanfold::maze
