#pragma once

#include <span>
#include <vector>

namespace fanfold::print::typeset {

/// What an item of a list needs of a column.
struct ItemSpace {
    double height = 0;
    double space_above = 0; ///< Unless it is at the top.
    bool keeps_next = false;
    bool starts_column = false;
};

struct ColumnPlace {
    int column = 0;
    double y = 0;
};

/// Runs items down each column in turn, from its top to `bottom`, with `leading` added to the space
/// between them. Returns the places of as many of the first items as fit.
std::vector<ColumnPlace> flow(std::span<const ItemSpace> spaces, std::span<const double> tops,
                              double bottom, double leading = 0);

/// The value nearest to `bad` for which `fits` holds, given that it holds for `good`.
template <typename Test>
double furthest(double good, double bad, Test fits) {
    constexpr int halvings = 12;
    if (fits(bad)) {
        return bad;
    }
    for (int step = 0; step < halvings; ++step) {
        const double middle = (good + bad) / 2;
        (fits(middle) ? good : bad) = middle;
    }
    return good;
}

} // namespace fanfold::print::typeset
