#pragma once

#include "frontends/common/run/run_config.hpp"

// What follows the # of a link: program=wordfind&seed=7&columns=40, or maze= and its walls.
namespace fanfold::browser {

using LinkFields = std::vector<std::pair<std::string, std::string>>;

/// A link can say only what a recording can, and so names no file to write. Its maze is put in
/// `folder`. Throws Error.
RunConfig config_of(const LinkFields& fields, Disk& files, const std::string& folder);

/// A maze that the run was given goes into the link, so that anyone can follow it.
std::string link_to(const RecordingHeader& run, const Disk& disk, const TextDecoder& decoder);

} // namespace fanfold::browser
