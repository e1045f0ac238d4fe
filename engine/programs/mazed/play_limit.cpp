#include "engine/programs/mazed/play_limit.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/puzzles/maze/player.hpp"

#include <algorithm>
#include <set>

namespace fanfold::mazed {
namespace {

using Counts = std::vector<maze::PlayCount>;

/// More than today, so that a clock which is set back gives no plays twice.
constexpr std::size_t days_counted = 3;

Counts::iterator count_of(Counts& counts, Day day, std::string_view player) {
    const std::string key = maze::player_key(player);
    return std::ranges::find_if(counts, [&](const maze::PlayCount& count) {
        return count.day == day && maze::player_key(count.name) == key;
    });
}

/// By the order of the lines, as the dates may have been wrong.
void forget_old_days(Counts& counts) {
    std::set<Day> recent;
    for (auto count = counts.rbegin(); count != counts.rend() && recent.size() < days_counted;
         ++count) {
        recent.insert(count->day);
    }
    std::erase_if(counts, [&](const maze::PlayCount& old) { return !recent.contains(old.day); });
}

} // namespace

PlayLimit::PlayLimit(Disk& disk, int plays_a_day, Notify notify)
    : file_{disk, "PLAYS.TAB", maze::play_counts_limit}, plays_a_day_(plays_a_day),
      notify_(std::move(notify)) {}

int PlayLimit::plays_left(Day day, std::string_view player) const {
    try {
        Counts counts = maze::read_play_counts(file_.read()).value;
        const auto count = count_of(counts, day, player);
        return std::max(0, plays_a_day_ - (count == counts.end() ? 0 : count->plays));
    } catch (const Error&) {
        return plays_a_day_; // Spending one will say why.
    }
}

bool PlayLimit::spend(Day day, const std::string& player) {
    bool is_allowed = true;
    try {
        file_.disk.with_lock(file_.name, [&] {
            auto [counts, damage] = maze::read_play_counts(file_.read());
            auto count = count_of(counts, day, player);
            if (count == counts.end()) {
                count = counts.insert(count, {day, 0, player});
            }
            is_allowed = count->plays < plays_a_day_;
            if (is_allowed) {
                ++count->plays;
                std::rotate(count, count + 1, counts.end());
                forget_old_days(counts);
                file_.write(maze::write_play_counts(counts), damage, notify_);
            }
        });
    } catch (const Error& error) {
        notify_(fmt::format("{}. Plays are not being counted", error.what()));
    }
    return is_allowed;
}

} // namespace fanfold::mazed
