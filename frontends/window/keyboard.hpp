#pragma once

#include "engine/devices/event.hpp"

#include <SDL_events.h>

#include <optional>
#include <string_view>

namespace fanfold::window {

/// The event for a key going down, given the text that the layout made of it. Nothing if the
/// key is only text, which SDL delivers next, so that every layout types what its keys say.
std::optional<Event> event_of_key(const SDL_KeyboardEvent& pressed, std::string_view text);

} // namespace fanfold::window
