#include "frontends/window/controllers.hpp"

#include <doctest/doctest.h>

using namespace fanfold;
using desk::PadState;

TEST_CASE("a controller is noticed, read and let go") {
    window::Controllers controllers;
    CHECK_FALSE(controllers.read());
    const int device = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    SDL_Joystick* stick = SDL_JoystickOpen(device);
    REQUIRE(stick != nullptr);
    CHECK_FALSE(controllers.read());
    CHECK(controllers.is_any_attached());

    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, 9000);
    CHECK(controllers.read().value().buttons == (1 << PadState::A | 1 << PadState::Left));
    CHECK_FALSE(controllers.read());

    SDL_JoystickDetachVirtual(device);
    CHECK(controllers.read().value().buttons.none());
    CHECK_FALSE(controllers.is_any_attached());
}
