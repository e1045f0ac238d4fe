#pragma once

#include "engine/formats/printout/capture.hpp"

// How the blank paper above two matching lines differs.
namespace fanfold::printout {

/// From one line that both printouts have to the next.
struct Stretch {
    Place from;
    Place to;
    /// The lines between that the other printout lacks.
    int lines_between = 0;
};

struct Gap {
    enum Kind { Same, BlankLines, PageBreaks, Spacing };
    Kind kind = Same;
    /// How many more B has than A.
    int excess = 0;
};

/// Plain text has only whole lines, so it is not `by_distance`. Once something has differed, the
/// perforations have `shifted`, and no longer count.
Gap gap_between(const Stretch& a, const Stretch& b, bool by_distance, bool shifted);

} // namespace fanfold::printout
