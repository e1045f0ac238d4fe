#pragma once

#include "engine/formats/language/language.hpp"
#include "frontends/print/page_writer.hpp"

#include <string>

namespace fanfold::print::typeset {

/// In points.
constexpr double min_readable_size = 7;
/// Large print may go down to the second size to keep a puzzle on one page.
constexpr double large_print_size = 20;
constexpr double min_large_print = 16;

/// What the user chooses of a page's look.
struct Style {
    PageSize paper = letter_page;
    bool dot_matrix = false;
    std::string font; ///< A family of clean type; empty for the usual ones.
    /// Of the list, in points. The grid's letters are no smaller if the page can hold them. Without
    /// it, the size is whatever best fills the page.
    std::optional<double> font_size;
    bool large_print = false;
    bool name_line = false;
    bool answer_lines = true; ///< Under the clues of a word search.
    Language language;

    bool is_large() const { return font_size ? *font_size >= min_large_print : large_print; }
};

// As 0xRRGGBB. Each kind of puzzle has an accent, dark enough to survive a photocopier.
constexpr std::uint32_t black_ink = 0x000000;
constexpr std::uint32_t quiet_ink = 0x555555;
constexpr std::uint32_t faint_ink = 0x9A9A9A;
constexpr std::uint32_t white_ink = 0xFFFFFF;
constexpr std::uint32_t book_accent = 0x1D5C45;
constexpr std::uint32_t wordsearch_accent = 0x0F6470;
constexpr std::uint32_t crossword_accent = 0x27408B;
constexpr std::uint32_t maze_accent = 0x9C3D1A;

} // namespace fanfold::print::typeset
