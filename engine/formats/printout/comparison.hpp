#pragma once

#include "engine/formats/printout/capture.hpp"

#include <array>

namespace fanfold::printout {

/// In a layout, letters, digits and a cheat sheet's asterisks are all alike.
enum class Likeness { Exact, Layout };

/// A line that differs. Pages, lines and columns count from 0.
struct Difference {
    std::size_t page = 0;
    std::size_t line = 0;
    /// In order. There is at least one.
    std::vector<std::size_t> columns;
    std::array<std::u32string, 2> texts;
    /// What the texts may not show of the first column, as in `"O" and "/"`. Else empty.
    std::array<std::string, 2> details;
};

struct Comparison {
    std::size_t lines_that_differ = 0;
    std::vector<Difference> first;
    /// One was plain text, so that the other's overstrikes counted only by their look.
    bool lost_overstrikes = false;
    /// Likewise, the other's styles of type did not count at all.
    bool lost_styles = false;
    /// For each printout, why it may differ although the ink agrees. Else empty.
    std::array<std::string, 2> doubts;
};

/// Compares the ink, in whatever order it was struck. Keeps the `most` first differences.
Comparison compare(Capture a, Capture b, Likeness likeness, std::size_t most);

/// Up to the last page with ink on it.
std::size_t inked_pages(const Capture& capture);

} // namespace fanfold::printout
