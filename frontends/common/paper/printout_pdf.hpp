#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/paper.hpp"
#include "frontends/common/display/fonts.hpp"

namespace fanfold::paper {

/// The paper's dots and searchable text, or one blank page if it has none.
Bytes pdf_of(const Paper& paper, display::Fonts& fonts);

} // namespace fanfold::paper
