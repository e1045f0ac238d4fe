#include "frontends/print/typeset/columns.hpp"

namespace fanfold::print::typeset {

std::vector<ColumnPlace> flow(std::span<const Run> runs, std::span<const double> tops,
                              double bottom, double leading) {
    std::vector<ColumnPlace> places;
    ColumnPlace next{0, tops.front()};
    for (std::size_t at = 0; at < runs.size(); ++at) {
        const Run& run = runs[at];
        double needed = run.height;
        if (run.keeps_next && at + 1 < runs.size()) {
            needed += runs[at + 1].space_above + leading + runs[at + 1].height;
        }
        next.y += at == 0 ? 0 : run.space_above + leading;
        for (bool move = run.starts_column; move || next.y + needed > bottom; move = false) {
            if (++next.column == std::ssize(tops)) {
                return places;
            }
            next.y = tops[next.column];
        }
        places.push_back(next);
        next.y += run.height;
    }
    return places;
}

} // namespace fanfold::print::typeset
