#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/paper.hpp"
#include "frontends/common/display/fonts.hpp"

namespace fanfold::browser {

/// The same dots, places and searchable text as cairo's PDF has, since a browser has no cairo.
Bytes pdf_of(const Paper& paper, display::Fonts& fonts);

} // namespace fanfold::browser
