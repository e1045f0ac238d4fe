#include "frontends/window/controllers.hpp"

#include <array>
#include <utility>

namespace fanfold::window {
namespace {

using desk::PadState;

constexpr std::array<SDL_GameControllerButton, PadState::Count> buttons = {
    SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B,
    SDL_CONTROLLER_BUTTON_X,         SDL_CONTROLLER_BUTTON_Y,
    SDL_CONTROLLER_BUTTON_BACK,      SDL_CONTROLLER_BUTTON_START};

void add_state(PadState& state, SDL_GameController* controller) {
    constexpr int half_way = SDL_JOYSTICK_AXIS_MAX / 2;
    const int across = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTX);
    const int down = SDL_GameControllerGetAxis(controller, SDL_CONTROLLER_AXIS_LEFTY);
    const std::array<int, PadState::Count> leaning = {-down, down, -across, across};
    for (std::size_t index = 0; index < buttons.size(); ++index) {
        if (leaning[index] > half_way ||
            SDL_GameControllerGetButton(controller, buttons[index]) != 0) {
            state.buttons.set(index);
        }
    }
}

} // namespace

Controllers::Controllers() {
    SDL_SetHint("SDL_AUTO_UPDATE_JOYSTICKS", "0");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Controllers::~Controllers() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<PadState> Controllers::read() {
    SDL_GameControllerUpdate();
    std::erase_if(attached_, [](SDL_GameController* controller) {
        const bool has_gone = SDL_GameControllerGetAttached(controller) == SDL_FALSE;
        if (has_gone) {
            SDL_GameControllerClose(controller);
        }
        return has_gone;
    });
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const bool is_new =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)) == nullptr;
        if (SDL_GameController* opened = is_new ? SDL_GameControllerOpen(device) : nullptr) {
            attached_.push_back(opened);
        }
    }
    PadState state;
    for (SDL_GameController* controller : attached_) {
        add_state(state, controller);
    }
    return std::exchange(last_, state).buttons == state.buttons ? std::nullopt
                                                                : std::optional(state);
}

} // namespace fanfold::window
