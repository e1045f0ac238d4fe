#pragma once

#include "engine/base/geometry.hpp"
#include "engine/formats/language/language.hpp"
#include "engine/formats/wordsearch/handout.hpp"

// A web page that needs no other file: its opening, any number of puzzles of one kind, and its
// ending. The scripts and styles are in assets/playable.
namespace fanfold::playable {

enum class Kind { WordSearch, Crossword };

/// The side of a cell in the picture's own units. The scripts and styles agree.
constexpr int cell_size = 20;

/// One puzzle, as its kind hands it over.
struct Section {
    // Plain text.
    std::string title;
    std::string key_title;
    std::string instructions;
    /// Whatever makes it this puzzle and no other. Saved progress follows it from page to page.
    std::string identity;

    std::optional<std::uint64_t> seed;
    maker::Parts parts = maker::Parts::Puzzle;
    bool name_line = false;
    Size size;
    /// About how many lines of print follow the grid, which makes room for them.
    int lines = 0;

    // HTML.
    std::string above_grid;
    std::string grid;
    std::string tools; ///< Buttons that are always in sight.
    std::string zoom_tools;
    std::string lists;
    std::string help;
};

/// Safe both between tags and in a double-quoted attribute.
std::string escaped(std::string_view text);

/// `name` is its class, and with "play-" before it the key of its words. It shows any `sign` in
/// place of them.
std::string button(const Language& language, std::string_view name, std::string_view sign = "");

/// A paragraph on how to play, by the keys of its phrases.
std::string help(const Language& language, const std::vector<std::string>& keys);

std::string opening(Kind kind, std::string_view title, const Language& language);
std::string section_html(const Section& section, const Language& language);
std::string closing(Kind kind);

} // namespace fanfold::playable
