#pragma once

#include "engine/formats/text/word_list.hpp"
#include "engine/puzzles/making/entry.hpp"
#include "engine/puzzles/making/letters.hpp"
#include "frontends/system/command/command_line.hpp"

// Word lists as the command line names them.
namespace fanfold::cli {

Options word_list_group(ListOptions& list);
Option strip_accents_option(bool& field);

/// The list at `path`, for a maker that spells by `lettering`. It tells of anything odd in it.
std::vector<maker::Entry> read_entries(const std::string& path, ListOptions options,
                                       const maker::Lettering& lettering);

} // namespace fanfold::cli
