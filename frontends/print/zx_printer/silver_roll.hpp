#pragma once

#include "engine/devices/paper.hpp"
#include "frontends/common/display/fonts.hpp"
#include "frontends/print/page_writer.hpp"

// The ZX Printer's paper, as pages.
namespace fanfold::print {

/// Rows from `first` up to but not including `end`.
struct SilverStrip {
    int first = 0;
    int end = 0;
};

/// The roll in lengths that fit a sheet of Letter or A4, torn at a blank row where one is near.
std::vector<SilverStrip> strips_of(const Paper& paper);
void write_strip(PageWriter& writer, const Paper& paper, SilverStrip strip, display::Fonts& fonts);

} // namespace fanfold::print
