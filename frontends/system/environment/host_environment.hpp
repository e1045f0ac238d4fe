#pragma once

#include "engine/programs/environment.hpp"
#include "frontends/common/desk/preferences.hpp"
#include "frontends/common/display/fonts.hpp"

// This computer's files and clock, as the desktop and the browser both use them.

namespace fanfold {

/// With `folder` as the disk. It has no exporter, printer or viewer.
Environment host_environment(const std::string& folder, TextDecoder decoder);

/// These two report a damaged file, and go on without it.
display::Fonts user_fonts();
desk::Preferences user_preferences(const TextDecoder& decoder = {});

} // namespace fanfold
