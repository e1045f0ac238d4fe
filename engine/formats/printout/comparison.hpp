#pragma once

#include "engine/formats/printout/line_difference.hpp"
#include "engine/formats/printout/patches.hpp"

namespace fanfold::printout {

struct CompareOptions {
    Likeness likeness = Likeness::Exact;
    bool ignores_blank_lines = false;
    /// How many differences to describe.
    std::size_t max = 0;
};

/// A line that differs, rows of dots that do, or the blank paper above a line.
struct Difference {
    struct Side {
        /// Where it is, or would be.
        Place place;
        /// The same on the paper that `printed` gives, where plain text may have other pages.
        Place on_paper;
        /// Nothing for dots, and if this printout lacks the line.
        std::optional<std::u32string> text;
        /// What to mark there.
        std::vector<Patch> patches;
    };
    std::array<Side, 2> sides;
    /// In order. It has none unless both have the line, and it is not the same.
    std::vector<std::size_t> columns;
    /// Where it is, and what the texts may not show, as in `Page 1, line 2: only B has it`.
    std::string words;
};

struct Comparison {
    std::size_t changed_lines = 0;
    /// Blank ones too.
    std::array<std::size_t, 2> extra_lines{};
    std::size_t rows_of_dots = 0;
    /// Page breaks, and spacing that is not whole lines.
    std::size_t other_gaps = 0;
    /// How many differences there are, and the first of them.
    std::size_t count = 0;
    std::vector<Difference> first;
    /// Up to the last with ink on it.
    std::array<int, 2> pages{};
    /// What the user should know about how each was read.
    std::array<std::vector<std::string>, 2> notices;
    /// For each printout, why it may differ although the ink agrees. Else empty.
    std::array<std::string, 2> doubts;
    Likeness likeness = Likeness::Exact;

    bool has_doubts() const { return !doubts[0].empty() || !doubts[1].empty(); }
    bool is_same() const { return count == 0 && !has_doubts(); }
};

/// What the two are called in the words.
using Names = std::array<std::string, 2>;

/// Aligns the lines, and compares the ink in whatever order it was struck. An Error names the
/// printout by `files`.
Comparison compare(const Capture& a, const Capture& b, const CompareOptions& options,
                   const Names& names = {"A", "B"}, const Names& files = {"A", "B"});

/// One sentence with no full stop, as in "B has one more line, and is otherwise the same".
std::string verdict_of(const Comparison& comparison, const Names& names = {"A", "B"});

/// It goes with a verdict by layout.
constexpr std::string_view why_letters_differ =
    "Letters do not count, since each run places its words and its filler at random";
inline const Names port_and_listing = {"the port", "the listing"};

} // namespace fanfold::printout
