#pragma once

#include "engine/formats/text/entry_doubts.hpp"
#include "engine/programs/kept_work.hpp"
#include "engine/programs/program.hpp"

// Word lists as the programs meet them: their options, their notices, and the files on the disk.
namespace fanfold {

/// `own`, and then the five that every command takes if it reads a word list.
std::vector<ProgramOption> with_list_options(std::vector<ProgramOption> own = {});
/// What those five say, among `given`. Throws UsageError.
ListOptions list_options_of(const std::map<std::string, std::string>& given,
                            const TextDecoder& decoder, Commas commas = Commas::AreText);

/// Reads a list as the session's options say.
WordList read_word_list(const Session& session, std::string_view name, ByteView bytes,
                        Commas commas);
/// Gives the host the list's notices, and its doubts about what `spell` makes of the entries.
void notify_of_list(Host& host, std::string_view name, const WordList& list,
                    const GridSpelling& spell);

/// Whether text is a puzzle or a table that has been laid out to be read, and so is no list.
bool is_finished_page(ByteView bytes);
/// Whether a file looks like a word list. Throws Error if it cannot be read.
bool is_word_file(const Disk& disk, const std::string& name);
/// The first `most` files in the top folder that look like word lists.
std::vector<std::string> word_files_on(const Disk& disk, std::size_t most);

/// `name`, or else `name` with a word list's extension if only that exists.
std::string with_extension(const std::string& name,
                           const std::function<bool(const std::string&)>& exists);
std::string with_extension(const std::string& name, const Disk& disk);

/// Typed words as a word file. Nothing if there are none.
std::optional<Work> typed_words(std::string program, std::span<const std::string> words,
                                std::map<std::string, std::string> details);

} // namespace fanfold
