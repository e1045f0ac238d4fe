#include "frontends/common/desk/preference_words.hpp"

#include <fmt/core.h>

#include <array>

namespace fanfold::desk {

std::string describe_display(const display::Look& look) {
    return look.period ? "the machine's own" : "plain pixels";
}

std::string describe_monitor(const display::Look& look) {
    return std::array{"colour", "green", "amber"}[static_cast<std::size_t>(look.phosphor)];
}

std::string describe_scaling(const display::Look& look) {
    return look.whole_pixels ? "whole pixels" : "4:3";
}

std::string describe_sound(const Preferences& preferences) {
    return preferences.sound
               ? fmt::format("on, volume {} of {}", preferences.volume, sound::most_volume)
               : "off";
}

std::string describe_speed(const Preferences& preferences, bool over_modem) {
    if (over_modem) {
        return preferences.baud == 0 ? "instant" : fmt::format("{} baud", preferences.baud);
    }
    return preferences.period_pace ? "period pace" : "instant";
}

} // namespace fanfold::desk
