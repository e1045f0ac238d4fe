#pragma once

#include "engine/base/bytes.hpp"
#include "engine/devices/paper.hpp"
#include "frontends/common/display/fonts.hpp"

#include <functional>

namespace fanfold::paper {

/// Makes PDFs of dots and searchable text, with one blank page for no ink. It keeps the finished
/// pages of the last printer's paper that it saw, since that is saved again after each new line.
std::function<Bytes(const Paper&)> pdf_writer(display::Fonts& fonts);

} // namespace fanfold::paper
