#include "engine/programs/mazed/daily_book.hpp"

#include "engine/base/error.hpp"
#include "engine/formats/maze/daily_files.hpp"
#include "engine/formats/maze/score_file.hpp"
#include "engine/puzzles/maze/generator.hpp"

#include <algorithm>

namespace fanfold::mazed {
namespace {

using maze::DailyRun;
using maze::DailyTable;

constexpr std::string_view daily_lock = "daily";
/// A clock that has gone back by up to this many days finds the maze that the day had.
constexpr std::ptrdiff_t seeds_kept = 1000;
/// Puts a seed beyond --seed, so that `fanfold make maze` cannot make a daily maze.
constexpr std::uint64_t out_of_reach = std::uint64_t{1} << 63;

constexpr std::chrono::days one_day{1};

template <typename Place>
std::optional<Place> winner_of(const std::vector<Place>& places) {
    return places.empty() ? std::nullopt : std::optional(places.front());
}

int place_in(const std::vector<maze::DayPlace>& places, std::string_view name) {
    const auto own = std::ranges::find_if(
        places, [&](const maze::DayPlace& place) { return maze::same_player(place.name, name); });
    return own == places.end() ? 0 : static_cast<int>(own - places.begin()) + 1;
}

/// Adds what either month's table may say about yesterday and today.
void add_recent_days(const DailyTable& table, DailyStandings& standings) {
    const Day yesterday = standings.day - one_day;
    if (const std::optional<maze::DayPlace> winner = winner_of(table.ranking_on(yesterday))) {
        standings.yesterdays_winner = winner;
    }
    std::optional<DailyStandings::Streak>& longest = standings.longest_streak;
    for (const DailyTable::Entry& entry : table.entries()) {
        if (entry.run.day >= yesterday && entry.run.day <= standings.day &&
            (!longest || entry.run.streak > longest->days)) {
            longest = {table.name_of(entry.player), entry.run.streak};
        }
    }
}

const maze::Difficulty& difficulty_on(Day day) {
    using namespace std::chrono;
    const bool is_weekend = weekday(day) == Saturday || weekday(day) == Sunday;
    return maze::difficulty_named(is_weekend ? "hard" : "medium");
}

} // namespace

DailyBook::DailyBook(const Session& session, Notify notify)
    : session_(session), notify_(std::move(notify)) {}

DailyStandings DailyBook::standings(Day day, std::string_view player) const {
    const Month month = month_of(day);
    DailyStandings standings{day};
    // One table at a time, to keep a door small.
    std::string ignored;
    DailyTable table = table_or_none(month - std::chrono::months(1), ignored);
    standings.last_months_winner = winner_of(table.ranking().ten_best);
    add_recent_days(table, standings);
    std::vector<DailyRun> runs = table.runs_of(player);
    table = {};

    table = table_or_none(month, standings.trouble);
    standings.today = table.ranking_on(day);
    standings.month = table.ranking(player);
    add_recent_days(table, standings);
    std::ranges::copy(table.runs_of(player), std::back_inserter(runs));

    if (const auto run = std::ranges::find(runs, day, &DailyRun::day); run != runs.end()) {
        standings.own_run = *run;
    }
    standings.own_place_today = place_in(standings.today, player);
    standings.own_streak = maze::streak_up_to(standings.own_run ? day : day - one_day, runs);
    return standings;
}

std::optional<maze::Ghost> DailyBook::ghost(Day day, const maze::Maze& maze) const {
    try {
        maze::Ghost ghost = maze::read_ghost(ghost_file(day).read());
        return route_of(ghost, maze).empty() ? std::nullopt : std::optional(std::move(ghost));
    } catch (const Error&) {
        return std::nullopt; // The day's next leader replaces it.
    }
}

maze::Maze DailyBook::maze_of(Day day) {
    return maze::generate(difficulty_on(day), seed_of(day) | out_of_reach);
}

bool DailyBook::claim(const DailyRun& run, const std::string& player,
                      const std::function<bool()>& pay) {
    const TableFile file = month_file(month_of(run.day));
    bool is_first = false;
    disk().with_lock(daily_lock, [&] {
        auto [table, damage] = maze::read_daily_table(file.read(), month_of(run.day));
        is_first = table.add(table.enrol(player), run) && pay();
        if (is_first) {
            file.write(maze::write_daily_table(table), damage, notify_);
        }
    });
    return is_first;
}

void DailyBook::settle(const DailyRun& run, const std::string& player, const std::string& letters) {
    const TableFile file = month_file(month_of(run.day));
    disk().with_lock(daily_lock, [&] {
        auto [table, damage] = maze::read_daily_table(file.read(), month_of(run.day));
        if (!table.settle(table.enrol(player), run)) {
            return;
        }
        file.write(maze::write_daily_table(table), damage, notify_);
        if (place_in(table.ranking_on(run.day), player) != 1) {
            return;
        }
        try {
            ghost_file(run.day).write(maze::write_ghost({player, letters}), "", notify_);
        } catch (const Error& error) {
            notify_(error.what()); // The score is safe.
        }
    });
}

TableFile DailyBook::month_file(Month month) const {
    return {disk(), fmt::format("DAILY-{}.TAB", iso_text(month)), maze::daily_table_limit};
}

/// One for each day of the month, so that a run which ends after midnight spoils nothing.
TableFile DailyBook::ghost_file(Day day) const {
    return {disk(),
            fmt::format(".daily-{:02}.run", unsigned{std::chrono::year_month_day(day).day()}),
            maze::score_file_limit, true};
}

DailyTable DailyBook::table_or_none(Month month, std::string& trouble) const {
    try {
        return maze::read_daily_table(month_file(month).read(), month).value;
    } catch (const Error& error) {
        trouble = error.what();
        return {};
    }
}

std::uint64_t DailyBook::seed_of(Day day) {
    if (is_stand_in()) {
        return session_.seed();
    }
    const TableFile file{disk(), ".daily-seeds", maze::daily_seeds_limit, true};
    std::uint64_t seed = 0;
    disk().with_lock(daily_lock, [&] {
        auto [seeds, damage] = maze::read_daily_seeds(file.read());
        if (const auto known = std::ranges::find(seeds, day, &maze::DailySeed::day);
            known != seeds.end()) {
            seed = known->seed;
            return;
        }
        seed = session_.environment.secret_seed();
        seeds.push_back({day, seed});
        seeds.erase(seeds.begin(), seeds.end() - std::min(std::ssize(seeds), seeds_kept));
        file.write(maze::write_daily_seeds(seeds), damage, notify_);
        if (std::string ignored; !table_or_none(month_of(day), ignored).ranking_on(day).empty()) {
            notify_(fmt::format("{} had lost the seed of {}, so that day's later callers have a "
                                "different maze",
                                disk().path_of(file.name), iso_text(day)));
        }
    });
    return seed;
}

} // namespace fanfold::mazed
