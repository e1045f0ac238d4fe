#pragma once

#include "engine/programs/mazed/game.hpp"
#include "engine/puzzles/maze/daily_table.hpp"

// The screen before a play.
namespace fanfold::mazed {

/// One of the ten best.
struct RankedLine {
    std::string name;
    std::string figures;
    bool is_own = false;
};

/// With its moves and its time.
RankedLine line_of(const maze::DayPlace& place);

/// In two columns, in rows 12 to 18.
void draw_ten_best(dos::Bios& bios, std::string_view heading, std::span<const RankedLine> lines,
                   const Theme& theme);

/// Down to row 18: the logo, the best player, and the ten best if there are any.
void draw_records(dos::Bios& bios, const Briefing& briefing);

/// Offers the ghost and the lantern below whatever is in rows 0 to 20, and waits for a key. False
/// if the player quits.
bool await_start(dos::Bios& bios, const Briefing& briefing, Aids& aids);

/// The whole screen. False if the player quits.
bool show_opening(dos::Bios& bios, const Briefing& briefing, Aids& aids);

} // namespace fanfold::mazed
