#pragma once

#include "engine/devices/disk.hpp"

// Help for the period programs' file prompts, which offered none.
namespace fanfold {

/// The first `most` files in the top folder that look like word lists, named in ASCII.
std::vector<std::string> word_files_on(const Disk& disk, std::size_t most);

/// `name`, or else `name` with a word list's extension if only that exists.
std::string with_extension(const std::string& name,
                           const std::function<bool(const std::string&)>& exists);

} // namespace fanfold
