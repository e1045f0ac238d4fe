#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// Dates as a wall calendar has them, with no time zone.
namespace fanfold {

using Day = std::chrono::local_days;
using Month = std::chrono::year_month;

Month month_of(Day day);

/// Exactly as in 2026-12-25, or nothing.
std::optional<Day> parse_day(std::string_view text);

/// 2026-12-25, and 2026-12.
std::string iso_text(Day day);
std::string iso_text(Month month);

/// "Friday 25 December 2026", and "December".
std::string long_text(Day day);
std::string_view name_of(Month month);

} // namespace fanfold
