#pragma once

#include "engine/programs/program.hpp"

// The user's own copy of the magazine's listing, run beside the port.
namespace fanfold::wordfind {

/// Runs the port with BASIC beside it. `listing` is as SAVE writes it.
void run_beside(Session& session, const std::optional<Bytes>& listing,
                const std::function<void(Session&)>& port);

} // namespace fanfold::wordfind
