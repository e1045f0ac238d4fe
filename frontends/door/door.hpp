#pragma once

#include "frontends/door/options.hpp"

namespace fanfold::door {

/// Plays MAZED! with one caller until they leave. Throws Error if the set-up is wrong.
void serve(DoorRequest& options);

/// Writes the file that --bulletin names. Throws Error.
void write_bulletin(const DoorRequest& options);

} // namespace fanfold::door
