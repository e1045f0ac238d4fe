#pragma once

#include "engine/devices/printer.hpp"
#include "engine/programs/wordfind/equates.hpp"
#include "engine/programs/wordfind/words.hpp"
#include "engine/puzzles/wordsearch/grid.hpp"

namespace fanfold::wordfind {

struct Puzzle {
    std::string title;
    Grid grid;
    Words words;
};

/// One sheet. Cells that are still empty print as asterisks, which makes it a cheat sheet.
void print_sheet(Printer& printer, const Equates& equates, const Puzzle& puzzle);

} // namespace fanfold::wordfind
