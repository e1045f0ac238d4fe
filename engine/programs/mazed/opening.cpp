#include "engine/programs/mazed/opening.hpp"

#include "engine/devices/buttons.hpp"
#include "engine/programs/mazed/keys.hpp"

#include <fmt/format.h>

namespace fanfold::mazed {
namespace {

constexpr Rect ranking_area{1, 12, 78, 7};

void offer_aids(dos::Bios& bios, const Briefing& briefing, const Aids& aids) {
    const std::string_view lantern =
        aids.lantern ? "{L} starts without the lantern" : "{L} starts by lantern light";
    centre_marked(bios, 21,
                  briefing.ghost ? fmt::format("{{G}} races the ghost     {}", lantern)
                                 : std::string(lantern));
}

} // namespace

RankedLine line_of(const maze::DayPlace& place) {
    return {place.name, fmt::format("{} {:>7}", place.moves, stopwatch_text(place.time))};
}

void draw_ten_best(dos::Bios& bios, std::string_view heading, std::span<const RankedLine> lines,
                   const Theme& theme) {
    const int rows = ranking_area.height - 2;
    draw_panel(bios, ranking_area, heading, theme);
    for (int index = 0; index < int{maze::ranking_size}; ++index) {
        Point at = ranking_area.origin() + Point{2 + index / rows * 38, 1 + index % rows};
        at = bios.write(at, fmt::format("{:>2} ", index + 1), theme.light());
        if (index < std::ssize(lines)) {
            const auto& [name, figures, is_own] = lines[index];
            bios.write(at, with_figures(name, figures, 33), is_own ? gold : plain);
        } else {
            bios.write(at, "-", dim);
        }
    }
}

void draw_records(dos::Bios& bios, const Briefing& briefing) {
    const Theme& theme = theme_of(briefing.title);
    draw_logo(bios, theme);
    if (briefing.remark.empty()) {
        bios.centre(10, "BEST player: " + best_of(briefing), gold);
    } else {
        bios.centre(10, briefing.remark, alarm);
    }
    std::vector<RankedLine> lines;
    for (const auto& [name, moves] : briefing.standings.ranking) {
        lines.push_back(
            {name, std::to_string(moves), maze::is_saved_name_of(name, briefing.player)});
    }
    if (!lines.empty()) {
        draw_ten_best(bios, "THE TEN BEST", lines, theme);
    }
}

bool await_start(dos::Bios& bios, const Briefing& briefing, Aids& aids) {
    if (briefing.plays_left) {
        bios.centre(11,
                    fmt::format("You have {} left today.", counted(*briefing.plays_left, "play")),
                    plain);
    }
    if (!briefing.is_1991) {
        offer_aids(bios, briefing, aids);
    }
    bios.centre(briefing.is_1991 && briefing.standings.ranking.empty() ? 21 : last_row,
                " Press any key to start ", theme_of(briefing.title).bar());
    offer_anywhere(bios.screen(), ' ');
    const Event event = fresh_key(bios);
    aids.ghost = briefing.ghost && is_letter(event, 'G');
    aids.lantern ^= !briefing.is_1991 && is_letter(event, 'L');
    return !is_quit(event);
}

bool show_opening(dos::Bios& bios, const Briefing& briefing, Aids& aids) {
    draw_records(bios, briefing);
    bios.centre(9,
                briefing.player.empty()
                    ? fmt::format("Welcome to {:.24}", briefing.title)
                    : fmt::format("Welcome to {:.24}, {}", briefing.title, briefing.player),
                bright);
    int row = briefing.is_1991 ? 20 : 19;
    if (briefing.standings.ranking.empty()) {
        draw_panel(bios, {7, 13, 66, 6}, "HOW TO PLAY", theme_of(briefing.title));
        row = 15;
    }
    centre_marked(bios, row, "Go in on the right and out on the left, in the {fewest moves}.");
    centre_marked(bios, row + 1, "{Arrows} or keypad {8 2 4 6} move you. {Q} quits.");
    return await_start(bios, briefing, aids);
}

} // namespace fanfold::mazed
