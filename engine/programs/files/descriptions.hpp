#pragma once

#include "engine/base/calendar.hpp"
#include "engine/programs/files/file_kinds.hpp"

// What `fanfold check` says of each kind of file.

namespace fanfold {

std::string describe_amiga_save(const File& file);
std::string describe_atari_disk(const File& file);
std::string describe_atari_tape(const File& file);
std::string describe_crossword_progress(const File& file);
std::string describe_daily_seeds(const File& file);
std::string describe_daily_table(const File& file);
std::string describe_drop_file(const File& file);
std::string describe_ghost(const File& file);
std::string describe_maze(const File& file);
std::string describe_play_counts(const File& file);
std::string describe_printer_bytes(const File& file);
std::string describe_recording(const File& file);
std::string describe_scores(const File& file);
std::string describe_word_list(const File& file);
std::string describe_zip(const File& file);

/// If the name is that of a daily table.
std::optional<Month> month_of_table(const std::string& name);

} // namespace fanfold
