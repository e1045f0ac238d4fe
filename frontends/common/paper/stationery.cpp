#include "frontends/common/paper/stationery.hpp"

#include <algorithm>
#include <cmath>

namespace fanfold::paper {
namespace {

constexpr Rgb sheet_colour = 0xFAF7EC;
constexpr Rgb bar_colour = 0xD6EBD3;
constexpr Rgb perforation_colour = 0xA8A496;

// The holes are 5/32 inch across and half an inch apart. A bar is half an inch deep.
constexpr double half_inch = 36;
constexpr double hole_radius = 5.6;
constexpr double bar_inset = 4;
constexpr double line_height = 12;
// The perforations, set by eye.
constexpr double cut_spacing = 4.5;
constexpr double cut_length = 2;
constexpr double cut_width = 0.7;

} // namespace

Sheet sheet_of(Stock stock, const Page& page) {
    if (stock == Stock::Roll) {
        const double printed =
            page.strikes.empty() ? 0 : std::ranges::max(page.strikes, {}, &Strike::y).y.points();
        return {40 * pica_points + 2 * roll_margin, printed + line_height + 2 * roll_margin,
                roll_margin, roll_margin};
    }
    Sheet sheet = stock == Stock::A4 ? Sheet{595.28, 841.89} : Sheet{612, 792};
    if (page.length != form_length_of(stock)) {
        sheet.height = std::max(page.length.points(), line_height);
    }
    sheet.left = (sheet.width - 80 * pica_points) / 2;
    sheet.strip = half_inch;
    return sheet;
}

std::vector<Shape> stationery_of(const Sheet& sheet, bool green_bars) {
    const double whole = sheet.width + 2 * sheet.strip;
    std::vector<Shape> shapes = {{-sheet.strip, 0, whole, sheet.height, sheet_colour}};
    if (sheet.strip == 0) {
        return shapes;
    }
    // Every form has a whole number of holes, so on A4 they are a little further apart.
    const int holes = std::max(1, static_cast<int>(std::lround(sheet.height / half_inch)));
    for (int hole = 0; hole < holes; ++hole) {
        if (const double y = hole * half_inch; green_bars && hole % 2 == 0) {
            shapes.push_back({bar_inset, y, sheet.width - 2 * bar_inset,
                              std::min(half_inch, sheet.height - y), bar_colour});
        }
        for (const double x : {-sheet.strip / 2, sheet.width + sheet.strip / 2}) {
            shapes.push_back(
                disc(x, (hole + 0.5) * sheet.height / holes, hole_radius, desk_colour));
        }
    }
    for (int cut = 0; cut * cut_spacing + cut_length < sheet.height; ++cut) {
        for (const double x : {0.0, sheet.width - cut_width}) {
            shapes.push_back({x, cut * cut_spacing, cut_width, cut_length, perforation_colour});
        }
    }
    for (int cut = 0; cut * cut_spacing + cut_length < whole; ++cut) {
        for (const double y : {0.0, sheet.height - cut_width}) {
            shapes.push_back(
                {cut * cut_spacing - sheet.strip, y, cut_length, cut_width, perforation_colour});
        }
    }
    return shapes;
}

double ribbon_strength(const Strike& strike) {
    constexpr double mean = 0.87;
    // The ribbon has dry patches a few inches long, and each blow is a little different.
    constexpr double patches = 0.08;
    constexpr double blows = 0.05;
    constexpr double levels = 32;
    const int x = strike.is_graphics() ? 0 : strike.x.count;
    const std::uint32_t scattered = (x * 40'503U + strike.y.count * 9'973U) * 2'654'435'761U;
    const double strength = mean + patches * std::sin(x / 610.0 + strike.y.count / 47.0) +
                            blows * ((scattered >> 24) / 128.0 - 1);
    return std::round(strength * levels) / levels;
}

} // namespace fanfold::paper
