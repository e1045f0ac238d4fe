#include "frontends/common/desk/help_page.hpp"

#include "engine/base/text.hpp"
#include "engine/machines/host_page.hpp"

#include <fmt/core.h>

#include <array>

namespace fanfold::desk {
namespace {

using namespace host_page;

struct Row {
    std::string_view key;
    std::string_view action;
    std::string state;
};

constexpr int text_width = 74;
constexpr int message_rows = 4;

} // namespace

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

Screen help_page(const Preferences& preferences, bool over_modem,
                 std::span<const std::string> messages) {
    const auto rows = std::to_array<Row>({
        {"F1", "This page"},
        {"F2", "The paper: use it, or put it away"},
        {"F3", "Save a screenshot"},
        {"F4", "Copy the screen as text"},
        {"F5", "Paste (also Shift-Insert); Esc stops it"},
        {"F6", "Sound; Shift-F3 quieter, Shift-F4 louder", describe_sound(preferences)},
        {"F7", "Display", describe_display(preferences.look)},
        {"F8", "Monitor", describe_monitor(preferences.look)},
        {"F9", "Scaling", describe_scaling(preferences.look)},
        {"F10", "Speed", describe_speed(preferences, over_modem)},
        {"F11", "Full screen"},
        {"F12", "Back to the launcher; unsaved work is kept"},
    });
    Screen screen(mode);
    draw_banner(screen, "Host keys", "No program uses these");
    int y = 2;
    for (const Row& row : rows) {
        screen.write({3, y}, row.key, accent);
        screen.write({9, y}, row.action, bright);
        screen.write({54, y++}, row.state, value);
    }
    screen.write({3, ++y},
                 "In BASIC, with Shift: F5 the listing, F6 the keyboard, F7 pause, F8 step.",
                 quiet);
    screen.write({3, ++y}, "On the paper: arrows, Page Up, Page Down and the wheel scroll it.",
                 quiet);
    screen.write({3, ++y},
                 "Drop a word list, maze, tape, listing or crossword on the window to open it.",
                 quiet);

    std::vector<std::string> lines;
    for (const std::string& message : messages) {
        for (const std::string& line : split_lines(message)) {
            std::ranges::move(wrap(line, text_width), std::back_inserter(lines));
        }
    }
    ++y;
    screen.write({3, y}, lines.empty() ? "" : "Latest messages", accent);
    for (const std::string& line :
         std::span(lines).last(std::min<std::size_t>(lines.size(), message_rows))) {
        screen.write({3, ++y}, line, mode.plain);
    }
    return screen;
}

} // namespace fanfold::desk
