#pragma once

#include "frontends/common/paper/dots.hpp"
#include "frontends/common/paper/foil.hpp"

// Where everything goes on a saved page, whichever writer draws it. Places are from its top left.
namespace fanfold::paper {

/// A page from the 9-pin printer.
struct ExportedPage {
    Dot size;
    /// The top left of the first character.
    Dot origin;
    /// In the order to be painted. Plain paper has none.
    std::vector<Shape> stationery;
    /// Otherwise the ink is an even black.
    bool has_used_ribbon = false;
};

ExportedPage exported(const Paper& paper, const Page& page);

/// A length of the ZX Printer's roll.
struct ExportedStrip {
    Dot size;
    /// The top left of the roll's first character, which for later strips is above the page.
    Dot origin;
    /// The foil's edge, which is torn at both ends against the printer's teeth.
    std::vector<Dot> outline;
    std::span<const Strike> strikes;
};

ExportedStrip exported(const Paper& paper, SilverStrip strip);

} // namespace fanfold::paper
