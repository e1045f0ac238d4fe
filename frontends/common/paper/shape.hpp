#pragma once

#include "engine/devices/screen.hpp"

// How a printout looks, worked out once for the screen and for every export. Distances are in
// points unless they say otherwise.
namespace fanfold::paper {

/// A rectangle, or the disc that fills a square.
struct Shape {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    Rgb colour = 0;
    double opacity = 1;
    bool is_round = false;
};

constexpr Shape disc(double x, double y, double radius, Rgb colour = 0, double opacity = 1) {
    return {x - radius, y - radius, 2 * radius, 2 * radius, colour, opacity, true};
}

} // namespace fanfold::paper
