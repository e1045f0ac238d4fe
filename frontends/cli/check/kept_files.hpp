#pragma once

#include "engine/base/bytes.hpp"
#include "engine/base/calendar.hpp"

// The rows of `fanfold check` for the files that Fanfold keeps for itself.
namespace fanfold::cli {

std::string describe_scores(const std::string& name, ByteView bytes);
std::string describe_ghost(const std::string& name, ByteView bytes);
std::string describe_play_counts(const std::string& name, ByteView bytes);
/// It never shows a seed.
std::string describe_daily_seeds(const std::string& name, ByteView bytes);
std::string describe_preferences(const std::string& name, ByteView bytes);
std::string describe_crossword_progress(const std::string& name, ByteView bytes);

/// The month of a file named as DAILY-2026-12.TAB is, and nothing for any other.
std::optional<Month> month_of_table(const std::string& name);
std::string describe_daily_table(const std::string& name, ByteView bytes);

} // namespace fanfold::cli
