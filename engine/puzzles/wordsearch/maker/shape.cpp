#include "engine/puzzles/wordsearch/maker/shape.hpp"

#include <cmath>

namespace fanfold::maker {
namespace {

/// Every outline is the same on both sides: `x` runs from 0 in the middle to 1 at either edge,
/// and `y` from -1 at the top to 1. Plain arithmetic gives the same cells on every machine.
struct Outline {
    std::string_view name;
    bool (*covers)(double x, double y);
};

bool in_circle(double x, double y, double radius) {
    return x * x + y * y <= radius * radius;
}

bool in_heart(double x, double y) {
    return in_circle(x - 0.48, y + 0.46, 0.55) || (y > -0.46 && y < -0.12 && x < 0.5) ||
           (y >= -0.12 && x <= 0.86 * (1.02 - y));
}

/// Plumper than a pentagram, whose points would hold no words.
bool in_star(double x, double y) {
    const bool head = y <= -0.35 && x <= (y + 1.05) * 0.46;
    const bool arms = y > -0.35 && y <= 0.25 && x <= 1.05 - (y + 0.35) * 0.85;
    const bool legs = y > 0.25 && x <= 0.54 + (y - 0.25) * 0.25 && x >= (y - 0.62) * 1.6;
    return head || arms || legs;
}

bool in_tree(double x, double y) {
    if (y > 0.72) {
        return x <= 0.2;
    }
    const double tucked_in = y > 0.16 ? 0.6 : y > -0.4 ? 0.3 : 0;
    return x <= (y + 1.05) * 0.92 - tucked_in;
}

constexpr auto outlines = std::to_array<Outline>({
    {"rectangle", [](double, double) { return true; }},
    {"circle", [](double x, double y) { return in_circle(x, y, 1); }},
    {"ring", [](double x, double y) { return in_circle(x, y, 1) && !in_circle(x, y, 0.38); }},
    {"diamond", [](double x, double y) { return x + std::abs(y) <= 1.001; }},
    {"triangle", [](double x, double y) { return x <= (y + 1.05) / 2; }},
    {"hexagon", [](double x, double y) { return x + std::abs(y) / 2 <= 1.001; }},
    {"cross", [](double x, double y) { return std::min(x, std::abs(y)) <= 0.42; }},
    {"heart", in_heart},
    {"star", in_star},
    {"tree", in_tree},
});

template <typename Covers>
Mask mask_where(Size size, Covers covers) {
    Mask mask(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            mask[{x, y}] = covers(Point{x, y}) ? 1 : 0;
        }
    }
    return mask;
}

} // namespace

Mask rectangle(Size size) {
    return Mask(size, 1);
}

std::vector<std::string> shape_names() {
    std::vector<std::string> names(outlines.size());
    std::ranges::transform(outlines, names.begin(), &Outline::name);
    return names;
}

std::optional<Shape> shape_named(std::string_view name) {
    const auto outline = std::ranges::find(outlines, name, &Outline::name);
    if (outline == outlines.end()) {
        return std::nullopt;
    }
    return [outline](Size size) {
        const auto centre = [](int cell, int cells) { return (2.0 * cell + 1 - cells) / cells; };
        return mask_where(size, [&](Point at) {
            return outline->covers(std::abs(centre(at.x, size.width)), centre(at.y, size.height));
        });
    };
}

Shape shape_drawn(Mask drawing) {
    return [drawing = std::move(drawing)](Size size) {
        return mask_where(size, [&](Point at) {
            return drawing[{(2 * at.x + 1) * drawing.width() / (2 * size.width),
                            (2 * at.y + 1) * drawing.height() / (2 * size.height)}] != 0;
        });
    };
}

int cell_count(const Mask& mask) {
    return mask.size().area() - static_cast<int>(std::ranges::count(mask.values(), 0));
}

} // namespace fanfold::maker
