#pragma once

#include "engine/devices/paper.hpp"

namespace fanfold::paper {

/// A dot's centre, from the strike's own x and y.
struct Dot {
    double x = 0;
    double y = 0;
};

struct Dots {
    double radius = 0;
    std::vector<Dot> centres;
};

/// No dot is further above or below its strike's y than this.
constexpr double strike_reach = 15;

/// Every dot that a strike of the 9-pin printer makes. `pattern` is its own, or null. Graphics
/// come a row at a time, from left to right.
Dots dots_of(const Strike& strike, const Pattern* pattern);

} // namespace fanfold::paper
