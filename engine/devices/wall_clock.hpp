#pragma once

#include "engine/base/calendar.hpp"

namespace fanfold {

/// What the clock on the wall shows. It may jump either way.
struct LocalTime {
    std::chrono::local_seconds time;
    std::chrono::minutes ahead_of_utc{};

    Day day() const { return std::chrono::floor<std::chrono::days>(time); }
};

/// The engine has no clock of its own, so a front end hands it this.
class WallClock {
public:
    virtual ~WallClock() = default;

    virtual LocalTime now() const = 0;
    /// From any starting point. It never jumps.
    virtual std::chrono::milliseconds stopwatch() const = 0;
};

/// For a script that names no date. MAZED! came out in that month.
constexpr Day default_script_day(std::chrono::year(1991) / 2 / 1);

/// Moves only when it is set, so that a recording replays.
class StoppedClock : public WallClock {
public:
    explicit StoppedClock(Day day) : shown{day} {}

    LocalTime now() const override { return shown; }
    std::chrono::milliseconds stopwatch() const override { return elapsed; }

    LocalTime shown;
    std::chrono::milliseconds elapsed{};
};

} // namespace fanfold
