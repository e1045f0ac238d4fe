#include "frontends/common/desk/gamepad.hpp"

#include "frontends/common/desk/host_keys.hpp"

#include <utility>

namespace fanfold::desk {
namespace {

constexpr Milliseconds time_to_first_repeat{250};
constexpr Milliseconds time_between_repeats{100};

} // namespace

std::vector<Event> Gamepad::take(PadState state, char32_t fire_key, Clock::time_point now) {
    // Home is the Atari's START.
    const std::array<char32_t, PadState::Count> keys = {
        key::up,     key::down, key::left, key::right,         fire_key,
        key::escape, key::home, key::tab,  host_key::launcher, host_key::menu};
    std::vector<Event> events;
    for (std::size_t button = 0; button < keys.size(); ++button) {
        char32_t& down = keys_down_[button];
        if (state.buttons[button] && down == 0) {
            down = keys[button];
            events.push_back({.key = down, .pressed = true});
            repeated_ = down;
            repeat_at_ = button <= PadState::Right ? std::optional(now + time_to_first_repeat)
                                                   : std::nullopt;
        } else if (!state.buttons[button] && down != 0) {
            repeat_at_ = down == repeated_ ? std::nullopt : repeat_at_;
            events.push_back({.key = std::exchange(down, 0), .released = true});
        }
    }
    return events;
}

std::optional<Event> Gamepad::repeat(Clock::time_point now) {
    if (!repeat_at_ || now < *repeat_at_) {
        return std::nullopt;
    }
    repeat_at_ = now + time_between_repeats;
    return Event{.key = repeated_, .held = true};
}

} // namespace fanfold::desk
