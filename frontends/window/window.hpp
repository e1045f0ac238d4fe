#pragma once

#include "frontends/desk/stop_signals.hpp"
#include "frontends/desk/surface.hpp"
#include "frontends/display/fonts.hpp"

namespace fanfold::window {

/// The desk in an SDL window. Null if there is no display that a person could see.
std::unique_ptr<desk::Surface> open(display::Fonts& fonts, const desk::StopSignals& signals);

} // namespace fanfold::window
