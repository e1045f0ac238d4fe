#pragma once

#include "frontends/common/desk/preferences.hpp"

namespace fanfold::desk {

/// How each switch stands, as the status line says it.
std::string describe_display(const display::Look& look);
std::string describe_monitor(const display::Look& look);
std::string describe_scaling(const display::Look& look);
std::string describe_sound(const Preferences& preferences);
std::string describe_speed(const Preferences& preferences, bool over_modem);

} // namespace fanfold::desk
