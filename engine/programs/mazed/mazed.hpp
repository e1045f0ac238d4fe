#pragma once

#include "engine/programs/mazed/house_rules.hpp"
#include "engine/programs/program.hpp"

namespace fanfold::mazed {

/// MAZED! Beta 1.0, Alfonso Hermida, 1991. See roms_notes/mazed.md.
Program program();

/// The program's `run`, on a sysop's board.
void run_under(const HouseRules& rules, Session& session);

} // namespace fanfold::mazed
