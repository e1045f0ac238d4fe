#pragma once

#include "engine/formats/text/word_list.hpp"
#include "engine/puzzles/making/entry.hpp"
#include "engine/puzzles/making/letters.hpp"
#include "frontends/system/command_line.hpp"

// Word lists as the command line names them.
namespace fanfold::cli {

OptionGroup word_list_group();
ProgramOption strip_accents_option();

/// What that group's options say. Throws UsageError.
ListOptions word_list_options_of(const Arguments& arguments);

/// The list at `path`, for a maker that spells by `lettering`. It tells of anything odd in it.
std::vector<maker::Entry> read_entries(const std::string& path, const ListOptions& options,
                                       const maker::Lettering& lettering);

} // namespace fanfold::cli
