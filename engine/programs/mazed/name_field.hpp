#pragma once

#include "engine/programs/mazed/art.hpp"

#include <functional>

namespace fanfold::mazed {

/// Shows a field at `at` and lets the player type in it, from `first_key` on. `name` holds what has
/// been typed so far, even if the input ends. False if Ctrl-C ended it. It starts as `offered`,
/// which typing replaces.
bool edit_name(dos::Bios& bios, Point at, const Theme& theme, std::string& name,
               const std::string& offered, const std::function<Event()>& first_key);

} // namespace fanfold::mazed
