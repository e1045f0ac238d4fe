#pragma once

#include "frontends/common/desk/surface.hpp"

#include <array>

namespace fanfold::desk {

/// Turns a game controller's buttons into keys, of which the arrows repeat.
class Gamepad {
public:
    /// The keys that have gone down or come up.
    std::vector<Event> take(PadState state, char32_t fire_key, Clock::time_point now);
    std::optional<Event> repeat(Clock::time_point now);
    std::optional<Clock::time_point> next_repeat() const { return repeat_at_; }

private:
    /// What each button that is down was taken for.
    std::array<char32_t, PadState::Count> keys_down_{};
    char32_t repeated_ = 0;
    std::optional<Clock::time_point> repeat_at_;
};

} // namespace fanfold::desk
