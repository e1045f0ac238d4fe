#pragma once

#include "engine/formats/text/entry_doubts.hpp"
#include "engine/programs/kept_work.hpp"
#include "engine/programs/session.hpp"

// Word lists as the programs meet them: their options, their notices, and the files on the disk.
namespace fanfold {

/// The five that every command takes if it reads a word list.
Options list_options(ListOptions& list);

/// Gives them their decoder. Throws UsageError for an unknown encoding, or columns that clash.
void complete_list_options(ListOptions& list, const TextDecoder& decoder, Commas commas);

/// Gives the host the list's notices, and its doubts about what `spell` makes of the entries.
void notify_of_list(Host& host, std::string_view name, const WordList& list,
                    const GridSpelling& spell);

/// The first `max` files in the top folder that look like word lists.
std::vector<std::string> word_files_on(const Disk& disk, std::size_t max);

/// `name`, or else `name` with a word list's extension if only that exists.
std::string with_extension(const std::string& name,
                           const std::function<bool(const std::string&)>& exists);
std::string with_extension(const std::string& name, const Disk& disk);

/// Typed words as a word file. Nothing if there are none.
std::optional<Work> typed_words(std::string program, std::span<const std::string> words,
                                std::map<std::string, std::string> details);

} // namespace fanfold
