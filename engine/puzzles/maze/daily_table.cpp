#include "engine/puzzles/maze/daily_table.hpp"

#include "engine/base/ranges.hpp"
#include "engine/puzzles/maze/score.hpp"

#include <algorithm>
#include <tuple>

namespace fanfold::maze {

DailyTable::Player DailyTable::enrol(std::string_view name) {
    const std::string key = player_key(name);
    if (const std::optional<Player> known = find(key, name)) {
        return *known;
    }
    const auto player = static_cast<Player>(players_.size());
    by_key_hash_.emplace(std::hash<std::string>()(key), player);
    players_.push_back({clean_name(name)});
    return player;
}

bool DailyTable::add(Player player, const DailyRun& run) {
    if (entry_of(player, run.day) >= 0) {
        return false;
    }
    entries_.push_back({run, player, players_[player].latest});
    players_[player].latest = static_cast<int>(entries_.size()) - 1;
    return true;
}

bool DailyTable::settle(Player player, const DailyRun& run) {
    if (add(player, run)) {
        return true;
    }
    DailyRun& known = entries_[entry_of(player, run.day)].run;
    if (known.state != DailyRun::State::Started) {
        return false;
    }
    known = run;
    return true;
}

std::vector<DailyRun> DailyTable::runs_of(std::string_view name) const {
    std::vector<DailyRun> runs;
    if (const std::optional<Player> known = find(player_key(name), name)) {
        for (int at = players_[*known].latest; at >= 0; at = entries_[at].earlier) {
            runs.push_back(entries_[at].run);
        }
    }
    return runs;
}

std::vector<DayPlace> DailyTable::ranking_on(Day day) const {
    return vector_of(finishers(day, day), [&](const Entry* entry) {
        return DayPlace{name_of(entry->player), entry->run.moves, entry->run.time};
    });
}

MonthRanking DailyTable::ranking(std::string_view own_name) const {
    struct Total {
        int points = 0;
        int days = 0;
        std::int64_t moves = 0;
        std::int64_t time = 0;
    };
    std::vector<Total> totals(players_.size());
    std::vector<Player> order;
    std::size_t place = 0;
    Day day = Day::min();
    for (const Entry* entry : finishers(Day::min(), Day::max())) {
        place = entry->run.day == day ? place + 1 : 0;
        day = entry->run.day;
        Total& total = totals[entry->player];
        if (total.days++ == 0) {
            order.push_back(entry->player);
        }
        total.points += place < points_by_place.size() ? points_by_place[place] : 1;
        total.moves += entry->run.moves;
        total.time += entry->run.time.count();
    }
    std::ranges::stable_sort(order, [&totals](Player first, Player second) {
        const Total& a = totals[first];
        const Total& b = totals[second];
        return std::tie(b.points, b.days, a.moves, a.time) <
               std::tie(a.points, a.days, b.moves, b.time);
    });
    const std::optional<Player> own = find(player_key(own_name), own_name);
    MonthRanking ranking;
    for (std::size_t index = 0; index < order.size(); ++index) {
        const Player player = order[index];
        const auto listed = [&] {
            return MonthPlace{name_of(player), totals[player].points, totals[player].days};
        };
        if (index < ranking_size) {
            ranking.ten_best.push_back(listed());
        }
        if (player == own) {
            ranking.own_place = static_cast<int>(index) + 1;
            ranking.own = listed();
        }
    }
    return ranking;
}

std::optional<DailyTable::Player> DailyTable::find(const std::string& key,
                                                   std::string_view name) const {
    for (auto [known, end] = by_key_hash_.equal_range(std::hash<std::string>()(key)); known != end;
         ++known) {
        if (same_player(name_of(known->second), name)) {
            return known->second;
        }
    }
    return std::nullopt;
}

int DailyTable::entry_of(Player player, Day day) const {
    int at = players_[player].latest;
    while (at >= 0 && entries_[at].run.day != day) {
        at = entries_[at].earlier;
    }
    return at;
}

/// Day by day, and each day's in order of place.
std::vector<const DailyTable::Entry*> DailyTable::finishers(Day first, Day last) const {
    std::vector<const Entry*> found;
    for (const Entry& entry : entries_) {
        if (entry.run.state == DailyRun::State::Finished && entry.run.day >= first &&
            entry.run.day <= last) {
            found.push_back(&entry);
        }
    }
    std::ranges::stable_sort(found, [](const Entry* a, const Entry* b) {
        if (a->run.day != b->run.day) {
            return a->run.day < b->run.day;
        }
        return a->run.moves != b->run.moves ? a->run.moves < b->run.moves
                                            : a->run.time < b->run.time;
    });
    return found;
}

int streak_up_to(Day last, const std::vector<DailyRun>& runs) {
    // A run that was made while the clock was ahead did not know of the days before it.
    int streak = 0;
    for (int later_days = 0;; ++later_days) {
        const auto run =
            std::ranges::find(runs, last - std::chrono::days(later_days), &DailyRun::day);
        if (run == runs.end()) {
            return streak;
        }
        streak = std::max(streak, run->streak + later_days);
    }
}

} // namespace fanfold::maze
