#pragma once

#include "engine/programs/mazed/visit.hpp"

namespace fanfold::mazed {

/// Today's maze: the counted run if the player has not had it, and practice after that.
Next play_daily(Visit& visit);

/// One sentence on the player's counted run, which must have begun.
std::string own_run_text(const DailyStandings& standings);

} // namespace fanfold::mazed
