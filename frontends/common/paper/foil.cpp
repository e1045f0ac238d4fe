#include "frontends/common/paper/foil.hpp"

#include "engine/base/random.hpp"

#include <bit>
#include <cmath>

namespace fanfold::paper {
namespace {

/// Four COPYs of the screen, which with their margins are a little over ten inches.
constexpr int longest_strip = 88;
constexpr int shortest_strip = 66;

/// In dots. A spark burns a little more than its own square, so that neighbours join.
constexpr double burn_radius = 0.6;
/// Two styli take turns at the scan lines, and are never quite in step.
constexpr double stylus_lag = 0.14;
/// The trace of aluminium left at each edge of a scan line.
constexpr double unburnt = 0.04;
/// Solid areas reach this far into the next cell, or rounding to pixels would leave seams.
constexpr double overlap = 0.3;

/// The stylus drags from one spark to the next, so a run of dots is also a bar.
void burn_scan_line(std::vector<Shape>& burns, unsigned dots, int y) {
    const double lag = stylus_lag * (y % 2 - 0.5);
    for (int x = 0; x < dots_a_side; ++x) {
        if ((dots >> x & 1) == 0) {
            continue;
        }
        burns.push_back(disc(x + 0.5 + lag, y + 0.5, burn_radius));
        const int run = std::countr_one(dots >> x);
        if (run > 1 && (x == 0 || (dots >> (x - 1) & 1) == 0)) {
            const double reach = run >= dots_a_side / 2 ? overlap : -0.5;
            const double left = x == 0 ? -reach : x + 0.5;
            const double right = x + run == dots_a_side ? dots_a_side + reach : x + run - 0.5;
            const double top = y == 0 && reach > 0 ? -overlap : y + unburnt;
            const double bottom = y + 1 + (y + 1 == dots_a_side && reach > 0 ? overlap : -unburnt);
            burns.push_back({left + lag, top, right - left, bottom - top});
        }
    }
}

} // namespace

std::vector<SilverStrip> strips_of(const Paper& paper) {
    const int rows = silver::rows_of(paper);
    std::vector<SilverStrip> strips;
    int first = 0;
    while (rows - first > longest_strip) {
        int end = first + longest_strip;
        const auto is_blank = [&](int row) {
            return silver::strikes_in(paper, row, row + 1).empty();
        };
        while (end >= first + shortest_strip && !is_blank(end) && !is_blank(end - 1)) {
            --end;
        }
        strips.push_back({first, end >= first + shortest_strip ? end : first + longest_strip});
        first = strips.back().end;
    }
    strips.push_back({first, rows});
    return strips;
}

/// The roll's curl throws two bands of light along it, and the foil has a fine grain.
std::vector<Rgb> foil_sheen() {
    constexpr int streaks = 96;
    std::vector<Rgb> sheen;
    Random grain(1981);
    for (int streak = 0; streak <= streaks; ++streak) {
        const double across = 1.0 * streak / streaks;
        const auto band = [&](double centre, double width) {
            return std::exp(-std::pow((across - centre) / width, 2));
        };
        const double grey =
            0.69 + 0.21 * band(0.3, 0.24) + 0.12 * band(0.8, 0.13) + grain.below(100) * 0.00014;
        const auto level = [grey](double more) {
            return static_cast<Rgb>(std::lround(std::min(grey + more, 1.0) * 255));
        };
        sheen.push_back(level(0) << 16 | level(0.01) << 8 | level(0.03));
    }
    return sheen;
}

std::vector<Shape> burns_of(const Glyph& glyph, bool inverse) {
    std::vector<Shape> burns;
    for (int y = 0; y < dots_a_side; ++y) {
        burn_scan_line(burns, (inverse ? ~glyph[y] : glyph[y]) & 0xFF, y);
    }
    return burns;
}

} // namespace fanfold::paper
