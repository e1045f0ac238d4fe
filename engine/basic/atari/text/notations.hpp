#pragma once

#include <map>
#include <span>
#include <string>

// How magazines and tools write what a PC's keyboard lacks. docs/atari.md has examples.

namespace fanfold::atari {

struct Notation {
    /// In place of a code: the escape switches inverse video on or off.
    static constexpr int inverse_switch = -1;

    struct Escape {
        int code = 0;
        /// If not, a program might well print these very characters.
        bool is_unmistakable = true;
    };

    std::string_view name; ///< For --notation.
    std::string_view title;
    /// Besides ours, which every notation but ATASCII itself may use.
    std::map<std::string, Escape, std::less<>> escapes;
    /// Whether a count may follow an escape's first character.
    bool has_counts = false;
};

/// Ours is first, and plain ATASCII second.
std::span<const Notation> notations();

} // namespace fanfold::atari
