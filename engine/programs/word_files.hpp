#pragma once

#include "engine/programs/session.hpp"

// Word files on the disk, for the programs that ask for one by name.
namespace fanfold {

/// The first `most` files in the top folder that look like word lists.
std::vector<std::string> word_files_on(const Disk& disk, std::size_t most);

/// `name`, or else `name` with a word list's extension if only that exists.
std::string with_extension(const std::string& name,
                           const std::function<bool(const std::string&)>& exists);
std::string with_extension(const std::string& name, const Disk& disk);

/// Keeps typed words as a word file, if there are any.
void rescue_words(const Session& session, std::span<const std::string> words);

} // namespace fanfold
