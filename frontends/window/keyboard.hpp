#pragma once

#include "engine/devices/event.hpp"

#include <SDL_events.h>

#include <map>
#include <optional>
#include <string_view>
#include <vector>

namespace fanfold::window {

/// The event for a key going down, given the text that the layout made of it. Nothing if the
/// key is only text, which SDL delivers next, so that every layout types what its keys say.
std::optional<Event> event_of_key(const SDL_KeyboardEvent& pressed, std::string_view text);

/// Joins SDL's separate reports of a key, of its text and of its release.
class Keyboard {
public:
    /// For SDL_KEYDOWN, SDL_KEYUP and SDL_TEXTINPUT.
    std::vector<Event> take(const SDL_Event& report);

private:
    std::vector<Event> take_key(const SDL_KeyboardEvent& pressed);
    Event noted(Event event, std::optional<SDL_Scancode> code);

    /// What each key that is down was taken for, since its release brings no text.
    std::map<SDL_Scancode, Event> keys_down_;
    std::optional<SDL_Scancode> making_text_;
    bool repeating_ = false;
};

} // namespace fanfold::window
