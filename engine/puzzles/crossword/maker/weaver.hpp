#pragma once

#include "engine/puzzles/crossword/maker/lattice.hpp"

#include <functional>

namespace fanfold::crossword {

/// One group of joined words.
struct Layout {
    Size size;
    std::vector<Slot> slots; ///< By word; nowhere for those that are left out.
    int missing_letters = 0;
    /// What finding it took.
    std::int64_t work = 0;
};

/// The words to lay out, and how many of them may run each way.
struct Loom {
    std::span<const Codes> words;
    int max_each_way;
};

/// Moves words about until all are joined or `work` is spent. Returns the fullest layout seen. It
/// often tells `give_up` the work so far.
Layout weave(const Loom& loom, Size size, std::int64_t work, Random random,
             const std::function<bool(std::int64_t)>& give_up);

/// Gives a complete layout more crossings, and keeps it complete.
Layout tighten(const Loom& loom, const Layout& layout, std::int64_t work, Random random);

} // namespace fanfold::crossword
