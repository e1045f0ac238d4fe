#include "frontends/window/keyboard.hpp"

#include <doctest/doctest.h>

namespace fanfold::test {
namespace {

std::optional<Event> pressed(SDL_Keycode code, int modifiers, std::string_view text,
                             SDL_Scancode place = SDL_SCANCODE_UNKNOWN) {
    return window::event_of_key({.keysym = {place, code, static_cast<Uint16>(modifiers)}}, text);
}

} // namespace

TEST_CASE("text is left to the layout, AltGr's included, and shortcuts work in any script") {
    CHECK_FALSE(pressed('a', KMOD_SHIFT, "A"));
    CHECK_FALSE(pressed('q', KMOD_RALT, "@"));
    CHECK_FALSE(pressed(SDLK_KP_8, KMOD_NUM, "8"));
    CHECK(pressed(SDLK_KP_8, 0, "") == Event{key::up});
    CHECK(pressed('n', KMOD_RALT, "n") == Event{.key = 'n', .alt = true});
    CHECK(pressed('&', KMOD_LALT, "&", SDL_SCANCODE_1) == Event{.key = '1', .alt = true});
    CHECK(pressed(U'é', KMOD_LALT, "é", SDL_SCANCODE_0) == Event{.key = '0', .alt = true});
    CHECK_FALSE(pressed('"', KMOD_RALT, "#", SDL_SCANCODE_3));
    CHECK(pressed('v', KMOD_LGUI, "") == Event{key::function(5)});
    CHECK(pressed(U'ы', KMOD_LCTRL, "", SDL_SCANCODE_S) == Event{.key = 's', .ctrl = true});
}

} // namespace fanfold::test
