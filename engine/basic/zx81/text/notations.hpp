#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// How each tool writes what a PC's keyboard lacks. docs/zx81-listings.md has examples.

namespace fanfold::zx81 {

/// The kinds of escape. A notation is a set of them.
namespace form {
enum Form : unsigned {
    Blocks = 1U << 0,         ///< Unicode's block graphics.
    InverseRuns = 1U << 1,    ///< [GAME OVER]
    Braces = 1U << 2,         ///< {62 GOTO}
    Halves = 1U << 3,         ///< \:.
    HalfGreys = 1U << 4,      ///< \,,
    Zxtext2p = 1U << 5,       ///< Its other greys, its quote and its pound sign.
    Percent = 1U << 6,        ///< %G
    Hex = 1U << 7,            ///< \3E
    Zmakebas = 1U << 8,       ///< Its greys, \{62}, and a backslash before an inverse sign.
    SmallInverse = 1U << 9,   ///< Small letters are inverse, and so is \".
    InverseOnes = 1U << 10,   ///< [G]
    BracketGreys = 1U << 11,  ///< [,,]
    BracketCodes = 1U << 12,  ///< [62] and [GOTO]
    NumberBlocks = 1U << 13,  ///< [HEX:3E,01]
    SpeltKeywords = 1U << 14, ///< In the string after VAL, a keyword needs no mark.
};

/// Those that `list` writes.
constexpr unsigned own = Blocks | InverseRuns | Braces;
/// Those that are seldom meant in any other way.
constexpr unsigned unmistakable = BracketGreys | NumberBlocks | SpeltKeywords;
} // namespace form

struct Notation {
    std::string_view name; ///< For --notation.
    std::string_view title;
    unsigned forms;
};

/// The first is ours, which also reads the others' escapes where they do not clash.
std::span<const Notation> notations();

/// An escape that always stands for one code.
struct Spelling {
    std::u32string_view text;
    std::uint8_t code;
    unsigned form;
};

/// The first that fits is taken.
std::span<const Spelling> spellings();

} // namespace fanfold::zx81
