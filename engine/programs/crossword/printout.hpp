#pragma once

#include "engine/devices/printer.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

namespace fanfold::crossword {

/// The numbered grid with its clues, and the solution on a page of its own.
void print_puzzle(Printer& printer, const Crossword& puzzle);

} // namespace fanfold::crossword
