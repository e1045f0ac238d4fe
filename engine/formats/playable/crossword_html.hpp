#pragma once

#include "engine/formats/playable/playable_page.hpp"
#include "engine/puzzles/crossword/crossword.hpp"

namespace fanfold::playable {

struct CrosswordStyle {
    Language language;
    /// A puzzle without its solution has no key, whatever this says.
    maker::Parts parts = maker::Parts::PuzzleAndKey;
    std::string instructions;
    bool name_line = false;
    /// Black squares are left out, as suits a sparse criss-cross.
    bool white_blanks = false;
    std::optional<std::uint64_t> seed;
};

/// One puzzle of a page, to go between `opening` and `closing`.
std::string crossword_html(const crossword::Crossword& puzzle, const CrosswordStyle& style);

/// Its own, or else the language's word for a crossword.
std::string title_of(const crossword::Crossword& puzzle, const Language& language);

} // namespace fanfold::playable
