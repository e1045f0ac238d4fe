#include "frontends/print/typeset/columns.hpp"

namespace fanfold::print::typeset {

std::vector<ColumnPlace> flow(std::span<const ItemRoom> rooms, std::span<const double> tops,
                              double bottom, double leading) {
    std::vector<ColumnPlace> places;
    ColumnPlace next{0, tops.front()};
    for (std::size_t at = 0; at < rooms.size(); ++at) {
        const ItemRoom& room = rooms[at];
        double needed = room.height;
        if (room.keeps_next && at + 1 < rooms.size()) {
            needed += rooms[at + 1].space_above + leading + rooms[at + 1].height;
        }
        next.y += at == 0 ? 0 : room.space_above + leading;
        for (bool move = room.starts_column; move || next.y + needed > bottom; move = false) {
            if (++next.column == std::ssize(tops)) {
                return places;
            }
            next.y = tops[next.column];
        }
        places.push_back(next);
        next.y += room.height;
    }
    return places;
}

} // namespace fanfold::print::typeset
