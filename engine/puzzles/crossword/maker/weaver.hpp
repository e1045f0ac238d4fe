#pragma once

#include "engine/puzzles/crossword/maker/lattice.hpp"

#include <functional>

namespace fanfold::crossword {

/// One group of joined words.
struct Layout {
    Size size;
    std::vector<Slot> slots; ///< By word; nowhere for those that are left out.
    int missing_letters = 0;
};

/// Adds the missing words to whatever the lattice holds, moving the others as needed, until all
/// are joined or `work` is spent. Returns the fullest layout seen. Asks `give_up` often.
Layout weave(Lattice& lattice, std::int64_t work, Random& random,
             const std::function<bool()>& give_up);

/// Gives a complete layout more crossings, and keeps it complete.
Layout tighten(Lattice& lattice, std::int64_t work, Random& random);

} // namespace fanfold::crossword
