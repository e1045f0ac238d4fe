#include "frontends/print/typeset/columns.hpp"

namespace fanfold::print::typeset {

std::vector<ColumnPlace> flow(std::span<const ItemSpace> spaces, std::span<const double> tops,
                              double bottom, double leading) {
    std::vector<ColumnPlace> places;
    ColumnPlace next{0, tops.front()};
    for (std::size_t at = 0; at < spaces.size(); ++at) {
        const ItemSpace& item = spaces[at];
        double needed = item.height;
        if (item.keeps_next && at + 1 < spaces.size()) {
            needed += spaces[at + 1].space_above + leading + spaces[at + 1].height;
        }
        next.y += at == 0 ? 0 : item.space_above + leading;
        for (bool move = item.starts_column; move || next.y + needed > bottom; move = false) {
            if (++next.column == std::ssize(tops)) {
                return places;
            }
            next.y = tops[next.column];
        }
        places.push_back(next);
        next.y += item.height;
    }
    return places;
}

} // namespace fanfold::print::typeset
