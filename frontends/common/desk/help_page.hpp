#pragma once

#include "frontends/common/desk/preferences.hpp"

namespace fanfold::desk {

/// How each switch stands, as the help page and the status line say it.
std::string describe_display(const display::Look& look);
std::string describe_monitor(const display::Look& look);
std::string describe_scaling(const display::Look& look);
std::string describe_sound(const Preferences& preferences);
std::string describe_speed(const Preferences& preferences, bool over_modem);

/// The F1 page: the host keys, and the last few messages in full.
Screen help_page(const Preferences& preferences, bool over_modem,
                 std::span<const std::string> messages);

} // namespace fanfold::desk
