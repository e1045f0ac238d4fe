#pragma once

#include "engine/devices/event.hpp"

// The function keys, which are the desk's and never a program's.
namespace fanfold::desk::host_key {

constexpr char32_t menu = key::function(1);
constexpr char32_t paper = key::function(2);
constexpr char32_t screenshot = key::function(3);
constexpr char32_t copy = key::function(4);
constexpr char32_t paste = key::function(5);
constexpr char32_t sound = key::function(6);
constexpr char32_t display = key::function(7);
constexpr char32_t monitor = key::function(8);
constexpr char32_t scaling = key::function(9);
constexpr char32_t speed = key::function(10);
constexpr char32_t full_screen = key::function(11);
constexpr char32_t launcher = key::function(12);

// With Shift.
constexpr char32_t mend = key::function(2);
constexpr char32_t quieter = key::function(3);
constexpr char32_t louder = key::function(4);
constexpr char32_t listing = key::function(5);
constexpr char32_t keyboard = key::function(6);
constexpr char32_t pause = key::function(7);
constexpr char32_t step = key::function(8);
constexpr char32_t proof = key::function(9);
constexpr char32_t variables = key::function(11);

/// The one that was pressed, or 0 if it is none of these.
constexpr char32_t of(const Event& event) {
    return event.key >= menu && event.key <= launcher ? event.key : 0;
}

} // namespace fanfold::desk::host_key
