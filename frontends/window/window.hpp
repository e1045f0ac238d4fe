#pragma once

#include "frontends/common/desk/surface.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/system/command/stop_signals.hpp"

namespace fanfold::window {

/// The desk in an SDL window. Null if there is no display that a person could see.
std::unique_ptr<desk::Surface> open(display::Fonts& fonts, const StopSignals& signals);

} // namespace fanfold::window
