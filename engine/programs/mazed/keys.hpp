#pragma once

#include "engine/base/text.hpp"
#include "engine/devices/event.hpp"
#include "engine/machines/machine.hpp"

namespace fanfold::mazed {

/// The arrows, the keypad's digits, and WordStar's Ctrl-E, X, S and D, which some terminals send.
constexpr std::optional<Point> step_of(const Event& event) {
    if (event.key == key::up || event.key == '8' || event.is_ctrl('e')) {
        return Point{0, -1};
    }
    if (event.key == key::down || event.key == '2' || event.is_ctrl('x')) {
        return Point{0, 1};
    }
    if (event.key == key::left || event.key == '4' || event.is_ctrl('s')) {
        return Point{-1, 0};
    }
    if (event.key == key::right || event.key == '6' || event.is_ctrl('d')) {
        return Point{1, 0};
    }
    return std::nullopt;
}

constexpr bool is_letter(const Event& event, char32_t letter) {
    return event.is_text() && ascii_upper(event.key) == ascii_upper(letter);
}

/// Not Esc: on a slow line that is half of an arrow key.
constexpr bool is_quit(const Event& event) {
    return is_letter(event, 'Q') || event.is_ctrl('c');
}

/// Not the repeat of one that is still down from the screen before.
inline Event fresh_key(Machine& machine) {
    Event event = machine.wait_keyboard();
    while (event.held) {
        event = machine.wait_keyboard();
    }
    return event;
}

} // namespace fanfold::mazed
