#pragma once

#include "engine/formats/printout/capture.hpp"

// How two lines differ.
namespace fanfold::printout {

/// In a layout, letters, digits and a cheat sheet's asterisks are all alike.
enum class Likeness { Exact, Layout };

struct LineRules {
    Likeness likeness = Likeness::Exact;
    /// Otherwise only the look of each character counts, since plain text has no more.
    bool is_by_strike = true;
};

/// Lines that agree have the same one.
std::uint64_t digest_of(const Line& line, LineRules rules);

/// In order. A line may be blank.
std::vector<std::size_t> columns_that_differ(Line a, Line b, LineRules rules);

/// What the texts may not show of a column, as in `"O" and "/"`. Else empty.
std::array<std::string, 2> details_of(const Line& a, const Line& b, std::size_t column);

/// Whether plain text would lose an overstrike of it, or a style.
bool has_overstrikes(const Line& line);
bool has_styles(const Line& line);

} // namespace fanfold::printout
