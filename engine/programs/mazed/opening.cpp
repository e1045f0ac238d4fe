#include "engine/programs/mazed/opening.hpp"

#include "engine/programs/mazed/keys.hpp"

#include <fmt/format.h>

namespace fanfold::mazed {
namespace {

constexpr Rect ranking_area{1, 12, 78, 7};

void offer_aids(dos::Bios& bios, const Billing& billing, const Aids& aids) {
    const std::string_view lantern =
        aids.lantern ? "{L} starts without the lantern" : "{L} starts by lantern light";
    centre_marked(bios, 21,
                  billing.ghost ? fmt::format("{{G}} races the ghost     {}", lantern)
                                : std::string(lantern));
}

} // namespace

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

void draw_records(dos::Bios& bios, const Billing& billing) {
    const Theme& theme = theme_of(billing.title);
    draw_logo(bios, theme);
    if (billing.remark.empty()) {
        bios.centre(10, "BEST player: " + best_of(billing), gold);
    } else {
        bios.centre(10, billing.remark, alarm);
    }
    std::vector<RankedLine> lines;
    for (const auto& [name, moves] : billing.standings.ranking) {
        lines.push_back(
            {name, std::to_string(moves), maze::is_saved_name_of(name, billing.player)});
    }
    if (!lines.empty()) {
        draw_ten_best(bios, "THE TEN BEST", lines, theme);
    }
}

bool await_start(dos::Bios& bios, const Billing& billing, Aids& aids) {
    if (billing.plays_left) {
        bios.centre(11,
                    fmt::format("You have {} left today.", counted(*billing.plays_left, "play")),
                    plain);
    }
    if (!billing.is_plain) {
        offer_aids(bios, billing, aids);
    }
    bios.centre(billing.is_plain && billing.standings.ranking.empty() ? 21 : last_row,
                " Press any key to start ", theme_of(billing.title).bar());
    const Event event = fresh_key(bios);
    aids.ghost = billing.ghost && is_letter(event, 'G');
    aids.lantern ^= !billing.is_plain && is_letter(event, 'L');
    return !is_quit(event);
}

bool show_opening(dos::Bios& bios, const Billing& billing, Aids& aids) {
    draw_records(bios, billing);
    bios.centre(9,
                billing.player.empty()
                    ? fmt::format("Welcome to {:.24}", billing.title)
                    : fmt::format("Welcome to {:.24}, {}", billing.title, billing.player),
                bright);
    int row = billing.is_plain ? 20 : 19;
    if (billing.standings.ranking.empty()) {
        draw_panel(bios, {7, 13, 66, 6}, "HOW TO PLAY", theme_of(billing.title));
        row = 15;
    }
    centre_marked(bios, row, "Go in on the right and out on the left, in the {fewest moves}.");
    centre_marked(bios, row + 1, "{Arrows} or keypad {8 2 4 6} move you. {Q} quits.");
    return await_start(bios, billing, aids);
}

} // namespace fanfold::mazed
