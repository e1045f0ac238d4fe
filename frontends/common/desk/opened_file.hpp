#pragma once

#include "frontends/common/desk/program_switcher.hpp"

namespace fanfold::desk {

/// Does with a file that was dropped, or picked in the menu, whatever suits its kind. If it throws
/// Error, the running program goes on.
void open_file(ProgramSwitcher& switcher, const std::string& path);

/// For files that will not stay where they are: puts them all on the disk, and opens the first.
void take_files(ProgramSwitcher& switcher, const std::vector<std::string>& paths);

/// Uses and keeps a ROM dump, and returns what to tell the user.
std::string fit_rom(ProgramSwitcher& switcher, const std::string& path);
/// Puts two printouts side by side. Throws Error.
void compare_files(ProgramSwitcher& switcher, const std::string& first, const std::string& second);

} // namespace fanfold::desk
