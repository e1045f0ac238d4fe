#pragma once

#include "engine/devices/printer.hpp"
#include "engine/puzzles/wordsearch/crossing_placer.hpp"

// The printer bytes of one copy, which starts at the top of a form and ends with a form feed.
// The printer is only asked for the size of its forms.
namespace fanfold::crypsrch {

struct PrintedList {
    std::string heading;
    std::vector<std::u32string> words;
};

Bytes puzzle_printout(const Printer& printer, const PrintedList& sheet, const Grid& filled,
                      bool enciphered);

Bytes solution_printout(const Printer& printer, const PrintedList& sheet, Size size,
                        const std::vector<CrossingPlacer::PlacedWord>& placed);

} // namespace fanfold::crypsrch
