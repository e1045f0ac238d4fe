#pragma once

#include "engine/base/calendar.hpp"
#include "engine/programs/mazed/table_file.hpp"

namespace fanfold::mazed {

/// Counts each caller's plays of a day. A file that fails keeps nobody out.
class PlayLimit {
public:
    PlayLimit(Disk& disk, int plays_a_day, Notify notify);

    int plays_left(Day day, std::string_view player) const;
    /// False if none was left.
    bool spend(Day day, const std::string& player);

private:
    TableFile file_;
    int plays_a_day_;
    Notify notify_;
};

} // namespace fanfold::mazed
