#pragma once

#include "frontends/common/desk/services.hpp"
#include "frontends/common/display/fonts.hpp"

// The desk's use of folders: the user's configuration, and any folder as a disk.
namespace fanfold {

/// Those that need only files. The rest are left for the front end to give.
desk::Services file_services();

/// A file that cannot be read gives the defaults and a message.
desk::Preferences user_preferences(const TextDecoder& decoder = {});
/// With any ROMs that the user has chosen in the menu. One that cannot be read gives a message.
display::Fonts user_fonts();

} // namespace fanfold
