#pragma once

#include "engine/formats/wordsearch/handout.hpp"
#include "engine/puzzles/crossword/crossword.hpp"
#include "engine/puzzles/maze/paper_maze.hpp"
#include "frontends/print/typeset/puzzle_page.hpp"

// Each kind of puzzle as a sheet and its key, which keep all that they need to be drawn later.
namespace fanfold::print::typeset {

PuzzlePages wordsearch_sheets(const std::shared_ptr<const maker::Lexicon>& lexicon,
                              const maker::Puzzle& puzzle, const maker::Presentation& presentation,
                              const Style& style);

/// The squares of a crossword that hold no letter.
enum class Unused { Black, White };

/// White for a loose criss-cross, which would otherwise be mostly ink.
Unused default_unused(const crossword::Crossword& puzzle);
PuzzlePages crossword_sheets(const crossword::Crossword& puzzle, Unused unused, const Style& style);

PuzzlePages maze_sheets(const maze::PaperMaze& maze, const Style& style);

/// So that a clue's "(7)" is never alone on a line.
inline std::string with_count_joined(std::string clue) {
    const std::size_t space = clue.rfind(" (");
    return space != std::string::npos && clue.ends_with(')') ? clue.replace(space, 1, "\u00A0")
                                                             : clue;
}

} // namespace fanfold::print::typeset
