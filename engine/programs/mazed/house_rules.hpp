#pragma once

#include "engine/devices/screen.hpp"

#include <functional>

namespace fanfold::mazed {

/// What a sysop adds. The first two need the session's clock.
struct HouseRules {
    /// For each name, in all mazes together.
    std::optional<int> plays_a_day;
    /// Takes a line of the play log. It may throw Error.
    std::function<void(std::string_view line)> log;
    /// Shown before all else, unless it is empty.
    Matrix<Cell> welcome;
};

} // namespace fanfold::mazed
