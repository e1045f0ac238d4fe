#pragma once

#include "engine/base/bytes.hpp"
#include "engine/puzzles/maze/daily_table.hpp"

// Three UTF-8 files of lines that begin with a day: a month's table, the seeds of the daily mazes,
// and the count of each caller's plays. docs/mazed.md describes them.
namespace fanfold::maze {

/// Room for 2,000 callers on each day of the month.
constexpr std::size_t daily_table_limit = 4 * mebibyte;
constexpr std::size_t daily_seeds_limit = 64 * kibibyte;
constexpr std::size_t play_counts_limit = mebibyte;

/// A line that makes no sense costs only that line. Readers throw Error only past the limit.
template <typename Value>
struct Salvaged {
    Value value;
    /// The first bad line's number, and how many there are. It never quotes the file.
    std::string damage;
};

Salvaged<DailyTable> read_daily_table(ByteView bytes, Month month);
Bytes write_daily_table(const DailyTable& table);

struct DailySeed {
    Day day;
    std::uint64_t seed = 0;

    friend bool operator==(const DailySeed&, const DailySeed&) = default;
};

Salvaged<std::vector<DailySeed>> read_daily_seeds(ByteView bytes);
Bytes write_daily_seeds(const std::vector<DailySeed>& seeds);

struct PlayCount {
    Day day;
    int plays = 0;
    std::string name;

    friend bool operator==(const PlayCount&, const PlayCount&) = default;
};

Salvaged<std::vector<PlayCount>> read_play_counts(ByteView bytes);
Bytes write_play_counts(const std::vector<PlayCount>& counts);

} // namespace fanfold::maze
