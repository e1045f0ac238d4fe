#pragma once

#include "engine/machines/atari/memory.hpp"
#include "engine/programs/session.hpp"
#include "engine/programs/wordfind/equates.hpp"

// Where the port ends: BASIC's READY, with our reconstruction of the listing in memory.
namespace fanfold::wordfind {

/// The listing as SAVE writes it, after the edits that the article gives for these equates.
Bytes listing_for(const Equates& equates);

/// Carries on in BASIC from the screen in `earlier`, until the user leaves.
void run_from_ready(Session& session, const Equates& equates, const atari::Memory& earlier);

} // namespace fanfold::wordfind
